import type { Signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Progress as Done, markFirstResult } from "../../engine";
import type { ExperimentPlan } from "../../engine/api.gen";
import { TableExport } from "../../export";
import { say, t } from "../../i18n";
import { Badge, Button, Card, DataTable, FactsTable, Notice, Progress } from "../../ui";
import { Chart } from "./Chart";
import { Confusion } from "./Confusion";
import { isSweep, type Kind, wordsFor } from "./kinds";
import { publishedTable, resultsTable } from "./tables";
import { type Row, useMeasurements } from "./useMeasurements";

interface StatusProps {
  rows: readonly Row[];
  progress: Signal<Done | undefined>;
  cancel: () => void;
  resume: () => void;
}

function Status({ rows, progress, cancel, resume }: StatusProps) {
  const [cancelled, setCancelled] = useState(false);
  const done = rows.filter((row) => row.measured || row.problem).length;
  const again = (label: string) => (
    <Button
      small
      onClick={() => {
        setCancelled(false);
        resume();
      }}
    >
      {label}
    </Button>
  );
  if (done < rows.length) {
    const count = t(`${done} of ${rows.length} runs done`, `${done} de ${rows.length} ejecuciones hechas`);
    const stop = () => {
      setCancelled(true);
      cancel();
    };
    if (!cancelled) return <Progress label={count} {...progress.value} onCancel={stop} />;
    return <Notice actions={again(t("Continue", "Continuar"))}>{`${t("Cancelled", "Cancelado")}: ${count}.`}</Notice>;
  }
  // Rows that fail for one reason share one notice.
  const failed = rows.filter((row) => row.problem);
  const problems = new Map(failed.map(({ problem }) => [problem?.message.en, problem]));
  return (
    <>
      {[...problems].map(([key, problem]) => {
        const names = failed.filter((row) => row.problem?.message.en === key).map((row) => say(row.name));
        const passing = problem?.code === "pack" || problem?.code === "crashed";
        return (
          <Notice key={key} tone="warn" actions={passing && again(t("Try again", "Reintentar"))}>
            <strong>{names.join(", ")}:</strong> {problem && say(problem.message)}
          </Notice>
        );
      })}
    </>
  );
}

function Method({ plan, rows }: { plan: ExperimentPlan; rows: readonly Row[] }) {
  const starts = Math.max(0, ...rows.map(({ measured }) => measured?.starts ?? 0));
  const sentences = plan.labels
    ? [
        t(
          "Accuracy takes the best matching of clusters to labels.",
          "El acierto usa el mejor emparejamiento de grupos y etiquetas.",
        ),
        starts > 1 &&
          t(
            `It is the mean of ${starts} random starts; the two indices are those of the likeliest start.`,
            `Es la media de ${starts} inicios al azar; los dos índices son los del inicio más verosímil.`,
          ),
        t("Select a row for its confusion matrix.", "Elige una fila para ver su matriz de confusión."),
      ]
    : [
        t(
          "Agreement is the adjusted Rand index between the likeliest start and each other one: 1 for the same clusters, 0 for chance.",
          "El acuerdo es el índice de Rand ajustado entre el inicio más verosímil y cada uno de los demás: 1 si los grupos son iguales, 0 si es azar.",
        ),
      ];
  if (rows.some(({ run }) => run.method !== "paper")) {
    sentences.push(t("The guided method has no random starts.", "El método guiado no tiene inicios al azar."));
  }
  return <p class="muted small">{sentences.filter(Boolean).join(" ")}</p>;
}

function Published({ plan }: { plan: ExperimentPlan }) {
  const table = publishedTable(plan);
  const actions = (
    <>
      <Badge tone="warn">{t("another corpus", "otro corpus")}</Badge>
      <TableExport name={`${plan.word}-published`} table={() => table} />
    </>
  );
  return (
    <Card title={t("As published", "Lo publicado")} actions={actions}>
      <FactsTable facts={table} />
      <p class="muted small">
        {t(
          "Hristea and Popescu measured these on Wall Street Journal sentences that are not available, so yours will differ. Compare each accuracy with its own baseline.",
          "Hristea y Popescu las midieron con frases del Wall Street Journal que no están disponibles, así que las tuyas serán distintas. Compara cada acierto con su propia referencia.",
        )}
      </p>
    </Card>
  );
}

export function Results({ plan, kind }: { plan: ExperimentPlan; kind: Kind }) {
  const work = useMeasurements(plan.variants);
  const { rows } = work;
  const [picked, setPicked] = useState<number>();
  const selected = picked ?? (rows[plan.current]?.problem ? rows.findIndex((row) => row.measured) : plan.current);
  const { name, run, measured } = rows[selected] ?? {};
  const table = resultsTable(plan, kind, rows);
  useEffect(() => measured && markFirstResult(), [measured]);

  const rowName = (cells: string[], index: number) =>
    rows[index]?.measured?.scores ? (
      <Button small kind="link" aria-pressed={index === selected} onClick={() => setPicked(index)}>
        {cells[0]}
      </Button>
    ) : (
      cells[0]
    );
  const columns = table.header.map((header, at) =>
    at === 0 ? { header, cell: rowName } : { header, numeric: true, cell: (cells: string[]) => cells[at] },
  );
  const chart = <Chart {...{ plan, kind, rows }} />;
  return (
    <>
      <Card
        class="experiments-results"
        title={table.caption}
        actions={<TableExport name={`${plan.word}-${kind}`} table={() => table} />}
      >
        <Status {...work} />
        {kind !== "paper" && chart}
        <DataTable
          {...{ columns, caption: table.caption, rows: table.rows }}
          strong={(_, index) => index === selected && plan.labels > 0}
        />
        <Method {...{ plan, rows }} />
        {kind === "paper" && chart}
      </Card>
      {plan.published.length > 0 && <Published plan={plan} />}
      {name && run && measured?.scores && (
        <Confusion
          key={selected}
          name={isSweep(kind) ? `${wordsFor(kind).rows} = ${say(name)}` : say(name)}
          {...{ word: plan.word, run, clusters: measured.clusters, scores: measured.scores }}
        />
      )}
    </>
  );
}
