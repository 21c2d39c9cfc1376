import type { ClusterSwitch } from "../../../engine/api.gen";
import { say, t } from "../../../i18n";
import { Button, Checkbox, Disclosure, formatCount, ProblemMessage, Step, wordCount } from "../../../ui";
import { problemAt, tab, understood, vocabulary } from "../state";
import { isOwn, job, update } from "../work";

function Switch({ source }: { source: ClusterSwitch }) {
  const { switches } = job.value;
  return (
    <Checkbox
      label={
        <span
          class="cluster-switch"
          title={t(
            `${say(source.title)}: adds ${wordCount(source.adds)}`,
            `${say(source.title)}: añade ${wordCount(source.adds)}`,
          )}
        >
          <span class="truncate">{say(source.title).split(" (")[0]}</span>{" "}
          <span class="cluster-count">+{formatCount(source.adds)}</span>
        </span>
      }
      checked={switches?.[source.name] ?? source.default}
      onChange={(on) => update({ switches: { ...switches, [source.name]: on } })}
    />
  );
}

/** The sources of vocabulary, each with the number of words that it adds. */
export function RelationsStep() {
  const found = understood.value && !vocabulary.problem ? vocabulary.value : undefined;
  const actions = found && (
    <Button small kind="link" onClick={() => (tab.value = "vocabulary")}>
      {wordCount(found.words.length)}
    </Button>
  );
  const switches = found && (
    <div class="cluster-switches">
      {found.switches.map((source) => (
        <Switch key={source.name} source={source} />
      ))}
    </div>
  );
  // The paper's method stands or falls by its relations. For the guided one, the senses need the room more.
  return (
    <Step title={t("Relations", "Relaciones")} actions={actions}>
      <ProblemMessage problem={problemAt("relations")} />
      {found && isOwn.value && job.value.method === "guided" ? (
        <Disclosure
          title={
            <span class="small">
              {t("Where WordNet looks for related words", "Dónde busca WordNet palabras afines")}
            </span>
          }
        >
          {switches}
        </Disclosure>
      ) : (
        switches
      )}
    </Step>
  );
}
