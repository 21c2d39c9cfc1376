import { useCall } from "../../engine";
import type { ClassifySense, ClassifyWordRequest } from "../../engine/api.gen";
import { say, t } from "../../i18n";
import { Hideable } from "../../keep";
import { BarList, Button, Empty, formatSigned, sentenceCount } from "../../ui";
import { Likelihood } from "./Likelihood";
import { run, senseOf } from "./run";
import { Waiting } from "./Waiting";
import { SenseName } from "./Why";
import { changeSettings } from "./work";

function Strongest({ sense, max }: { sense: ClassifySense; max: number }) {
  const { label, gloss, examples, borrowed, strongest } = sense;
  const bars = strongest.map(({ name, push, sentences }) => ({
    label: <span title={`${say(name)}: ${sentenceCount(sentences)}`}>{say(name)}</span>,
    ...{ value: push, sense: senseOf(label) },
  }));
  const more =
    borrowed > 0 ? t(`, and ${borrowed} from WordNet and SemCor`, `, y ${borrowed} de WordNet y SemCor`) : "";
  return (
    <section class="stack tight train-clues">
      <h3 class="truncate">
        <SenseName label={label} />
      </h3>
      <p class="muted small">
        {gloss && <span lang="en">{gloss} · </span>}
        {sentenceCount(examples) + more}
      </p>
      {bars.length > 0 && (
        <BarList
          caption={t(`Strongest features of ${label}`, `Rasgos más fuertes de ${label}`)}
          {...{ bars, max }}
          format={formatSigned}
        />
      )}
    </section>
  );
}

export function Learned({ of }: { of: ClassifyWordRequest }) {
  const model = useCall("classify.model", () => of);
  const learned = model.value;
  const byGis = run.value?.settings.method !== "best";
  if (!learned || model.problem) return <Waiting on={model} label={t("Training", "Entrenando")} />;
  if (learned.senses.length === 0) {
    return (
      <Empty title={t("Nothing was trained", "No se ha entrenado nada")}>
        <p>
          {t(
            "These answers come from WordNet alone. The hybrid uses no labels for nouns, and a word without labelled sentences has none to use.",
            "Estas respuestas proceden solo de WordNet. El híbrido no usa etiquetas con los sustantivos, y una palabra sin frases etiquetadas no las tiene.",
          )}
        </p>
      </Empty>
    );
  }
  const max = Math.max(0, ...learned.senses.flatMap(({ strongest }) => strongest.map(({ push }) => push)));
  return (
    <div class="stack" aria-busy={model.busy}>
      <Likelihood {...{ learned, byGis }} />
      {!byGis && !of.run.model && (
        <Hideable id="method">
          <p>
            <Button kind="link" icon="play" onClick={() => changeSettings({ method: "maxent" })}>
              {t("Watch the paper's training, GIS, instead", "Ver el entrenamiento del artículo, GIS")}
            </Button>
          </p>
        </Hideable>
      )}
      <h2>{t("The strongest features of each sense", "Los rasgos más fuertes de cada sentido")}</h2>
      <div class="train-senses">
        {learned.senses.map((sense) => (
          <Strongest key={sense.label} {...{ sense, max }} />
        ))}
      </div>
    </div>
  );
}
