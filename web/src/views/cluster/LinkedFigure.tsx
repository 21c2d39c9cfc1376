import { useMemo } from "preact/hooks";
import { useCall } from "../../engine";
import { t } from "../../i18n";
import { Hideable } from "../../keep";
import { formatCount, formatPercent, SenseMark, sentenceCount } from "../../ui";
import { RunFigure } from "./RunFigure";
import type { Run, Shown } from "./run";
import { filter, pinDot, retryAll, run, selectedSentence, selectSentence, toggleCluster, wordDetail } from "./state";
import { methodTitle } from "./wording";
import { comparing, player } from "./work";

/** Sentences below this probability may be pointed out as the least certain. */
const doubt = 0.75;

function Key({ shown: { result, every }, doubts }: { shown: Shown; doubts: boolean }) {
  return (
    <span class="cluster-key">
      {comparing.value ? (
        <strong>{methodTitle(result.method)}</strong>
      ) : (
        <span>
          {sentenceCount(result.sentences)}
          {every > 1
            ? t(`, 1 in ${every} drawn`, `, se dibuja 1 de cada ${every}`)
            : t(", a dot each", ", un punto por frase")}
        </span>
      )}
      {comparing.value && result.scores && (
        <Hideable id="scores">
          <span>
            {formatPercent(result.scores.accuracy)} {t("right", "de aciertos")} ({t("baseline", "base")}{" "}
            {formatPercent(result.scores.majority)})
          </span>
        </Hideable>
      )}

      {result.noEvidence > 0 && (
        <span>
          <SenseMark hollow index={-1} /> {t("no evidence", "sin indicios")} ({formatCount(result.noEvidence)})
        </span>
      )}
      {doubts && (
        <span>
          <b>?</b> {t("least certain", "menos seguras")}
        </span>
      )}
    </span>
  );
}

/** A run's picture, tied to the view's selection. */
export function LinkedFigure({ run: drawn }: { run: Run }) {
  const shown = drawn.shown.value;
  const finished = shown && shown.frame.step === shown.result.lastStep;
  const leastSure = useCall("cluster.rows", () =>
    finished ? { at: shown.at, order: "uncertain", from: 0, count: 3 } : undefined,
  );
  const rows = leastSure.busy ? [] : (leastSure.value?.rows ?? []);
  const unsure = rows.filter((row) => row.confidence < doubt && !row.noEvidence).map((row) => row.sentence);
  const withWord = wordDetail.value?.sentences;
  const lit = useMemo(() => withWord && new Set(withWord), [withWord]);
  return (
    <RunFigure
      run={drawn}
      title={shown && <Key shown={shown} doubts={unsure.some((sentence) => sentence % shown.every === 0)} />}
      {...{ lit, unsure }}
      glide={player.beat}
      selected={selectedSentence.value}
      activeCluster={drawn === run ? filter.value.cluster : undefined}
      onRetry={retryAll}
      onSelect={selectSentence}
      onPickCluster={drawn === run ? toggleCluster : undefined}
      onPin={(sentence, k) => pinDot(sentence, k === undefined ? undefined : shown?.result.clusters[k]?.key)}
    />
  );
}
