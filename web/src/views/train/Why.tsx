import { useState } from "preact/hooks";
import { useCall } from "../../engine";
import type { ClassifierClue, ClassifyExplainRequest, ClassifyExplanation } from "../../engine/api.gen";
import { say, t } from "../../i18n";
import { BarList, formatPercent, formatSigned, Notice, quoted, SenseMark, Sentence } from "../../ui";
import { describeRule } from "../annotate/names";
import { run, senseOf } from "./run";
import { Waiting } from "./Waiting";

const choicesShown = 6;

export function SenseName({ label, gloss }: { label: string; gloss?: string }) {
  return (
    <span title={gloss ? `${label}: ${gloss}` : label}>
      <SenseMark index={senseOf(label)} /> {label}{" "}
      {gloss && (
        <span class="muted" lang="en">
          {gloss}
        </span>
      )}
    </span>
  );
}

/** How an answer came about when no model was weighed. */
function verdict({ source, multiword = "", rule = "", nouns }: ClassifyExplanation): string {
  const others = nouns.map(quoted).join(", ");
  const { name, about } = describeRule(rule);
  const verdicts: Record<string, string> = {
    multiword: t(
      `${quoted(multiword)} is a multiword in WordNet, so the hybrid answers with its first sense.`,
      `${quoted(multiword)} es una expresión de WordNet, así que el híbrido responde con su primer sentido.`,
    ),
    marks:
      t(
        `Specification Marks decided, from the nouns around it (${others || "—"}).`,
        `Han decidido las marcas de especificación, con los sustantivos cercanos (${others || "—"}).`,
      ) + (rule ? ` ${name}: ${about}.` : ""),
    tie: others
      ? t(
          `Specification Marks could not tell these senses apart from ${others}, so the commonest is the answer.`,
          `Las marcas de especificación no distinguen estos sentidos con ${others}, así que se responde el más común.`,
        )
      : t(
          "There is no other noun to go on, so the commonest sense is the answer.",
          "No hay otro sustantivo en el que basarse, así que se responde el sentido más común.",
        ),
    "only-sense": t("There is only one sense to choose from.", "Solo hay un sentido entre el que elegir."),
    "first-sense": t(
      "The word has no training sentences, so the answer is its first sense in WordNet.",
      "La palabra no tiene frases de entrenamiento, así que se responde su primer sentido en WordNet.",
    ),
    "unknown-word": t(
      "There is no answer: WordNet lacks the word, and no training sentences can stand in for it.",
      "No hay respuesta: la palabra no está en WordNet y no hay frases de entrenamiento que lo suplan.",
    ),
  };
  return verdicts[source] ?? "";
}

function likeness({ like, listed }: ClassifierClue): string {
  if (listed) return t(", in the sense's description", ", de la descripción del sentido");
  return like ? t(`, akin to the sense's ${quoted(like)}`, `, afín a ${quoted(like)}, del sentido`) : "";
}

function Clues({ why }: { why: ClassifyExplanation }) {
  const bar = (name: string, value: number) => ({
    label: <span title={name}>{name}</span>,
    value,
    sense: senseOf(value > 0 ? why.label : why.rival),
  });
  const bars = why.clues.map((clue) => bar(say(clue.name) + likeness(clue), clue.push));
  if (why.rest !== 0) bars.push(bar(t("all weaker features", "los demás rasgos"), why.rest));
  const caption = t(
    `For ${why.label} (+) or for ${why.rival} (−)`,
    `A favor de ${why.label} (+) o de ${why.rival} (−)`,
  );
  return (
    <div class="stack tight train-clues">
      <h3>{caption}</h3>
      {bars.length > 0 ? (
        <BarList {...{ caption, bars }} format={formatSigned} />
      ) : (
        <p class="small">
          {t("Training saw nothing that is in this sentence.", "El entrenamiento no vio nada de esta frase.")}
        </p>
      )}
    </div>
  );
}

/** A sentence's probabilities, and the features behind them. */
export function Why({ request }: { request: ClassifyExplainRequest }) {
  const [label, setLabel] = useState<string>();
  const explained = useCall("classify.explain", () => ({ ...request, label }));
  const { value: why, problem } = explained;
  if (problem?.code === "no-target") return <Notice>{say(problem.message)}</Notice>;
  if (!why || problem) return <Waiting on={explained} label={t("Classifying", "Clasificando")} />;
  const pieces = why.pieces.map(({ favours, ...piece }) => ({
    ...piece,
    lit: Boolean(favours),
    sense: favours ? senseOf(favours) : undefined,
  }));
  const bars = why.choices.slice(0, choicesShown).map((choice) => ({
    ...{ choice, value: choice.chance, sense: senseOf(choice.label), selected: choice.label === why.label },
    label: <SenseName label={choice.label} gloss={choice.label === why.label ? "" : choice.gloss} />,
  }));
  const isWeighed = why.source === "model";
  const gloss = why.choices.find((choice) => !isWeighed || choice.label === why.label)?.gloss;
  return (
    <div class="train-why train-pair" aria-busy={explained.busy}>
      <div class="stack">
        <p>
          <Sentence pieces={pieces} lang={run.value?.language} />
        </p>
        <BarList
          caption={t("Probability of each sense", "Probabilidad de cada sentido")}
          {...{ bars, max: 1, format: formatPercent }}
          onPick={isWeighed ? ({ choice }) => setLabel(choice.label) : undefined}
        />
        {gloss && (
          <p class="muted small" lang="en">
            {gloss}
          </p>
        )}
        {why.labels.length > 0 && <p class="small">{`${t("Its label", "Su etiqueta")}: ${why.labels.join(", ")}`}</p>}
        {isWeighed && (
          <p class="muted small">
            {t(
              `The features add up to ${formatSigned(why.logOdds)}. Pick another sense to see why it lost.`,
              `Los rasgos suman ${formatSigned(why.logOdds)}. Elige otro sentido para ver por qué pierde.`,
            )}
          </p>
        )}
      </div>
      {isWeighed ? <Clues why={why} /> : <p>{verdict(why)}</p>}
    </div>
  );
}
