import { useState } from "preact/hooks";
import { type Problem, problemOf, siteFile } from "../../../engine";
import { say, t } from "../../../i18n";
import { SourceInput } from "../../../input";
import { keepFile } from "../../../keep";
import { Button, Dialog, formatCount, IconButton, ProblemMessage, plural, Step } from "../../../ui";
import { ExampleMenu } from "../../../ui/Examples";
import { setupUnfolded } from "../fold";
import { leftOutCount, problemAt, result, retryAll, run, tab, target, vocabulary } from "../state";
import { takeSentences } from "../subject";
import { adopt, backToOwn, currentExample, hasOwnText, isOwn, job, openExample, player } from "../work";
import { TargetFields } from "./TargetFields";

async function editCopy(): Promise<void> {
  const { source } = job.value;
  if (source) adopt({ ...source, file: currentExample() ? keepFile(await siteFile(source.file)) : source.file });
}

function seeResult(): void {
  setupUnfolded.value = false;
  player.replay();
  scrollTo(0, 0);
}

/** Names the example, or the text from another view, that is open in place of the student's own. */
function Visit() {
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const example = currentExample();
  const edit = () => editCopy().catch((error) => setProblem(problemOf(error)));
  return (
    <>
      <div class="cluster-visit">
        <span class="grow truncate small">
          {example
            ? `${t("Example", "Ejemplo")}: ${say(example.title)}`
            : t("Sentences from another view", "Frases de otra vista")}
        </span>

        <IconButton
          small
          icon="edit"
          label={t("Edit a copy", "Editar una copia")}
          onClick={() => (hasOwnText.value ? setAsking(true) : edit())}
        />
      </div>
      <ProblemMessage problem={problem ?? problemAt("sentences")} />
      {asking && (
        <Dialog
          title={t("Replace your sentences?", "¿Sustituir tus frases?")}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => setAsking(false)}>{t("Keep mine", "Conservar las mías")}</Button>
              <Button kind="primary" onClick={edit}>
                {t("Replace them", "Sustituirlas")}
              </Button>
            </>
          }
        >
          <p>
            {t(
              "The copy would take the place of the sentences that you brought. Save a project first to keep both.",
              "La copia ocuparía el lugar de las frases que trajiste. Guarda antes un proyecto para conservar ambas.",
            )}
          </p>
        </Dialog>
      )}
    </>
  );
}

export function SentencesStep() {
  const own = isOwn.value;
  const leftOut = formatCount(leftOutCount.value);
  return (
    <Step title={t("Sentences", "Frases")} actions={<ExampleMenu onPick={openExample} />}>
      {!own && job.value.source && <Visit />}
      {!own && hasOwnText.value ? (
        <Button icon="left" onClick={backToOwn}>
          {t("Back to my sentences", "Volver a mis frases")}
        </Button>
      ) : (
        <SourceInput
          label={t("Your sentences", "Tus frases")}
          rows={own ? 4 : 2}
          placeholder={
            own
              ? undefined
              : t(
                  "Or paste your own sentences here: a dozen that share a word will do.",
                  "O pega aquí tus frases: basta una docena con una palabra en común.",
                )
          }
          value={own ? job.value.source : undefined}
          onChange={(source) => {
            setupUnfolded.value = true;
            takeSentences(source);
          }}
          problem={own ? problemAt("sentences") : undefined}
        />
      )}
      {!run.problem.value && (
        <ProblemMessage
          problem={[target.problem, vocabulary.problem].find((each) => each?.field === "")}
          onRetry={retryAll}
        />
      )}
      {job.value.source && <TargetFields />}
      {own && !job.value.source && (
        <p class="muted small">
          {t(
            "There are no sentences yet. Paste some, or choose a file.",
            "Aún no hay frases. Pega algunas o elige un archivo.",
          )}
        </p>
      )}
      {result.value && (
        <Button kind="primary" class="cluster-fold" onClick={seeResult}>
          {plural(
            result.value.clusters.length,
            t("sense found: see it", "sentido: verlo"),
            t("senses found: see them", "sentidos: verlos"),
          )}
        </Button>
      )}
      {leftOutCount.value > 0 && (
        <p class="small">
          <Button kind="link" icon="info" onClick={() => (tab.value = "leftOut")}>
            {t(`${leftOut} left out: see why`, `${leftOut} fuera: ver por qué`)}
          </Button>
        </p>
      )}
    </Step>
  );
}
