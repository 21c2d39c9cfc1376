import type { ClusterResult } from "../../../engine/api.gen";
import { t } from "../../../i18n";
import { Hideable } from "../../../keep";
import { BarList, formatCount, formatNumber, formatPercent } from "../../../ui";
import { Curve } from "../Curve";
import { run, runs } from "../state";
import { methodName } from "../wording";

function accuracyBars({ scores, starts, method }: ClusterResult, named: boolean) {
  if (!scores) return [];
  const spread = `${formatPercent(scores.mean)} ± ${formatNumber(100 * scores.sd, 0)}`;
  return [
    { label: named ? methodName(method) : t("This run", "Esta ejecución"), value: scores.accuracy },
    ...(starts.length > 1 && !named
      ? [
          {
            label: t(`Mean of ${starts.length} starts`, `Media de ${starts.length} inicios`),
            value: scores.mean,
            text: spread,
          },
        ]
      : []),
  ];
}

/** The climb of the objective and, with labels, the accuracy beside its baseline. */
export function Outcome() {
  const shown = run.shown.value;
  if (!shown) return null;
  const results = runs.value.flatMap((each) => each.shown.value?.result ?? []);
  const { scores, sentences } = shown.result;
  const title = t("Final accuracy (best match to the labels)", "Acierto final (mejor emparejamiento)");
  return (
    <section class="card cluster-outcome">
      <Curve shown={shown} height={5.75} />
      {scores && (
        <Hideable id="scores">
          <h2>{title}</h2>
          {scores.labelled < sentences && (
            <p class="muted small">
              {t("Labelled", "Con etiqueta")}: {formatCount(scores.labelled)} / {formatCount(sentences)}
            </p>
          )}
          <BarList
            caption={title}
            max={1}
            format={formatPercent}
            bars={[
              ...results.flatMap((result) => accuracyBars(result, results.length > 1)),
              { label: t("Commonest sense", "Sentido más común"), value: scores.majority, sense: -1 },
            ]}
          />
        </Hideable>
      )}
    </section>
  );
}
