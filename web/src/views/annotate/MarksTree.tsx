import { useRef, useState } from "preact/hooks";
import { useCall } from "../../engine";
import type { TagTree, TagVerdict, TagWordRequest } from "../../engine/api.gen";
import type { TextTable } from "../../export";
import { t } from "../../i18n";
import { Hideable } from "../../keep";
import { Figure, IconButton, Notice, ProblemMessage, Progress } from "../../ui";
import { describeMethod } from "./names";
import { StageCaption } from "./StageCaption";
import { type NodeState, stagesOf, statesAt } from "./stages";
import { TreeDrawing } from "./TreeDrawing";
import "./tree.css";

function Stepper({ at, last, onChange }: { at: number; last: number; onChange: (at: number) => void }) {
  const go = (to: number) => onChange(Math.max(0, Math.min(to, last)));
  return (
    <div class="row marks-stepper">
      <IconButton icon="start" label={t("Back to the root", "Volver a la raíz")} onClick={() => go(0)} />
      <IconButton icon="left" label={t("Previous step", "Paso anterior")} onClick={() => go(at - 1)} />
      <IconButton icon="right" label={t("Next step", "Paso siguiente")} onClick={() => go(at === last ? 0 : at + 1)} />
      <IconButton icon="end" label={t("Go to the answer", "Ir a la respuesta")} onClick={() => go(last)} />
      <input
        type="range"
        class="grow"
        aria-label={t("Step", "Paso")}
        min={0}
        max={last}
        value={at}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <span class="muted small numeric">{t(`Step ${at + 1} of ${last + 1}`, `Paso ${at + 1} de ${last + 1}`)}</span>
    </div>
  );
}

function factsOf(tree: TagTree, states: NodeState[]): TextTable {
  const stateNames: Record<NodeState, string> = {
    waiting: t("not reached", "sin alcanzar"),
    kept: t("kept", "se conserva"),
    dropped: t("dropped", "se descarta"),
    out: t("below a dropped mark", "bajo una marca descartada"),
  };
  return {
    caption: t("Specification marks", "Marcas de especificación"),
    header: t(
      ["Mark", "Below", "Count", "Nouns", "State"],
      ["Marca", "Debajo de", "Recuento", "Sustantivos", "Estado"],
    ),
    rows: tree.nodes.map(({ name, sense, parent, count, nouns }, at) => [
      sense ? `${tree.lemma} #${sense}` : name,
      tree.nodes[parent]?.name ?? "",
      String(count),
      [tree.lemma, ...nouns].join(", "),
      stateNames[states[at] ?? "waiting"],
    ]),
  };
}

function Working({ tree }: { tree: TagTree }) {
  const svg = useRef<SVGSVGElement>(null);
  const stages = stagesOf(tree);
  const [step, setStep] = useState(Number.POSITIVE_INFINITY);
  const last = stages.length - 1;
  const at = Math.min(step, last);
  const states = statesAt(tree, stages.slice(0, at + 1));
  const stage = stages[at] ?? { kind: "outcome" };
  return (
    <div class="stack marks">
      <Hideable id="playback">
        <Stepper at={at} last={last} onChange={(to) => setStep(to === last ? Number.POSITIVE_INFINITY : to)} />
      </Hideable>
      <div class="marks-caption" aria-live="polite">
        <StageCaption tree={tree} stage={stage} />
      </div>
      <Figure
        title={t(
          "Each box is a category, or “mark”. Its number counts the sentence's nouns that have a sense in it. The other nouns are in italics.",
          "Cada caja es una categoría, o «marca». Su número cuenta los sustantivos de la frase que tienen un sentido en ella. Los demás van en cursiva.",
        )}
        facts={() => factsOf(tree, states)}
        height={26}
        name="hypernym-tree"
        svg={() => svg.current}
      >
        <TreeDrawing svg={svg} tree={tree} states={states} stage={stage} />
      </Figure>
    </div>
  );
}

function Disagreement({ tree, rival: { method, status, sense } }: { tree: TagTree; rival: TagVerdict }) {
  const [own] = tree.left;
  if (!sense || status === "fixed" || own === sense.number) return null;
  const { name } = describeMethod(method);
  return (
    <Notice>
      {t(
        `The methods disagree: this one ends at #${own}, and ${name} chose #${sense.number} (${sense.hint}). The tree does not explain that choice.`,
        `Los métodos discrepan: este acaba en el #${own}, y ${name} eligió el #${sense.number} (${sense.hint}). El árbol no explica esa elección.`,
      )}
    </Notice>
  );
}

/**
 * Specification Marks at work on one noun, step by step. It needs nothing else of the view:
 * `<MarksTree request={{ text: "The plant has a leaf.", sentence: 0, token: 1 }} />`.
 * `rival` is another method's answer that is on show, which the tree could be taken to explain.
 */
export function MarksTree({ request, rival }: { request: TagWordRequest; rival?: TagVerdict }) {
  const { value: tree, busy, problem, retry } = useCall("tag.tree", () => request);
  if (problem) return <ProblemMessage problem={problem} onRetry={retry} />;
  if (!tree) return <Progress label={t("Drawing the tree…", "Dibujando el árbol…")} />;
  if (tree.nodes.length === 0)
    return <p>{t("Only WordNet's nouns have a tree.", "Solo tienen árbol los sustantivos de WordNet.")}</p>;
  return (
    <>
      {rival && !busy && <Disagreement tree={tree} rival={rival} />}
      <Working key={[tree.lemma, ...tree.nouns].join()} tree={tree} />
    </>
  );
}
