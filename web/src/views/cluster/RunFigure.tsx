import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { markFirstResult, useCall } from "../../engine";
import type { ClusterExplainRequest } from "../../engine/api.gen";
import { say, t } from "../../i18n";
import { Button, Empty, Figure, formatCount, formatPercent, ProblemMessage, Progress } from "../../ui";
import type { Run, Shown } from "./run";
import { SentenceLine } from "./SentenceRow";
import { Stage, type StageProps } from "./stage/Stage";
import { methodName } from "./wording";

type Interaction = Omit<StageProps, "clusters" | "sizes" | "posteriors">;

interface RunFigureProps extends Interaction {
  run: Run;
  title: ComponentChildren;
  onRetry: () => void;
}

/** A run's picture, or why there is none yet. */
export function RunFigure({ run, title, onRetry, ...interaction }: RunFigureProps) {
  const shown = run.shown.value;
  const problem = run.problem.value;
  return (
    <div class="cluster-figure">
      {shown && <Picture {...{ shown, title }} {...interaction} />}
      {problem?.field === "" && (
        <Empty title={t("The run could not be made", "No se ha podido ejecutar")}>
          <ProblemMessage problem={problem} onRetry={onRetry} />
        </Empty>
      )}
      {problem?.field && (
        <Empty title={t("Nothing to cluster yet", "Aún no hay nada que agrupar")}>
          <p>{say(problem.message)}</p>
        </Empty>
      )}
      {run.call.cancelled && (
        <Empty title={t("The run was cancelled", "Se ha cancelado la ejecución")}>
          <Button icon="retry" onClick={onRetry}>
            {t("Run again", "Ejecutar de nuevo")}
          </Button>
        </Empty>
      )}
      {run.call.busy && <Working run={run} />}
    </div>
  );
}

function Working({ run }: { run: Run }) {
  return (
    <div class="cluster-working">
      <Progress label={t("Clustering", "Agrupando")} {...run.call.progress.value} onCancel={run.call.cancel} />
    </div>
  );
}

function Preview({ at, sentence }: ClusterExplainRequest) {
  const { value } = useCall("cluster.explain", () => ({ at, sentence }));
  return value && <SentenceLine pieces={value.row.pieces} />;
}

function Picture({ shown, title, ...interaction }: Interaction & { shown: Shown; title: ComponentChildren }) {
  const { result, frame, every } = shown;
  const figure = useRef<() => SVGSVGElement | null>(null);
  useEffect(markFirstResult, []);
  const notes = () => [
    t(
      "A dot is a sentence, nearer to the senses that it more likely has.",
      "Cada punto es una frase, más cerca de los sentidos que más probablemente tiene.",
    ),
    t(
      "Hollow: no evidence. ?: least certain. Pin: placed by the user.",
      "Hueco: sin indicios. ?: menos segura. Alfiler: fijada por el usuario.",
    ),
    ...result.clusters.map(({ name, gloss }) =>
      (gloss.includes(name) ? gloss : `${name}: ${gloss}`).replace(/^(.{100}).+/, "$1…"),
    ),
  ];
  const facts = () => ({
    caption: `${t("Sentences by cluster", "Frases por grupo")}: ${result.word} (${methodName(result.method)})`,
    header: [t("Cluster", "Grupo"), t("Sentences", "Frases"), t("How common (α)", "Frecuencia (α)")],
    rows: result.clusters.map(({ name }, k) => [
      name,
      formatCount(frame.sizes[k] ?? 0),
      formatPercent(frame.alpha[k] ?? 0),
    ]),
  });
  return (
    <Figure {...{ title, facts, notes }} name={`${result.word}-clusters`} svg={() => figure.current?.()}>
      <Stage
        {...interaction}
        {...{ every, figure }}
        clusters={result.clusters}
        preview={(sentence) => <Preview at={shown.at} sentence={sentence} />}
        flags={result.flags}
        sizes={frame.sizes}
        undecided={frame.phase === "start"}
        posteriors={frame.posteriors}
      />
    </Figure>
  );
}
