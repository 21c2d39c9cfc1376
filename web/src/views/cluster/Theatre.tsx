import { useMemo } from "preact/hooks";
import { useCall } from "../../engine";
import { examplesProblem, loadExamples } from "../../examples";
import { t } from "../../i18n";
import { Hideable } from "../../keep";
import {
  Empty,
  formatCount,
  formatPercent,
  IconButton,
  Menu,
  ProblemMessage,
  Segmented,
  SenseMark,
  sentenceCount,
} from "../../ui";
import { ExampleNote } from "../../ui/Examples";
import { Caption } from "./Caption";
import type { Method } from "./job";
import { Methods } from "./Methods";
import { PlayBar } from "./PlayBar";
import { lastStepOf, usePlayback } from "./player";
import { RunFigure } from "./RunFigure";
import type { Run, Shown } from "./run";
import {
  filter,
  pinDot,
  retryAll,
  run,
  runs,
  selectedSentence,
  selectSentence,
  toggleCluster,
  wordDetail,
} from "./state";
import { methodName, methodTitle } from "./wording";
import { comparing, currentExample, currentRequest, isOwn, job, player, update } from "./work";
import "./theatre.css";

/** Sentences below this probability may be pointed out as the least certain. */
const doubt = 0.75;

export function reseed(): void {
  update({ seed: (job.value.seed || (run.shown.value?.result.settings.seed ?? 0)) + 1 });
  player.replay();
}

function chooseMethod(choice: Method | "compare"): void {
  comparing.value = choice === "compare";
  if (choice === "compare") player.finish();
  else update({ method: choice });
}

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

function LinkedFigure({ run: drawn }: { run: Run }) {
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
      title={shown && <Key shown={shown} doubts={unsure.length > 0} />}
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

function NoSentences() {
  if (!isOwn.value && !examplesProblem.value) return <div class="cluster-figure" />;
  return (
    <Empty title={t("Paste some sentences that share a word", "Pega unas frases que compartan una palabra")}>
      <p>{t("A dozen is enough. Or open one of the examples.", "Basta con una docena. O abre uno de los ejemplos.")}</p>
      <ProblemMessage problem={examplesProblem.value} onRetry={loadExamples} />
    </Empty>
  );
}

/** The picture with its title, caption and play bar. */
export function Theatre() {
  usePlayback(player, runs.value);
  const last = lastStepOf(runs.value);
  const shown = runs.value.map((each) => each.shown.value).find((each) => each?.result.lastStep === last);
  const example = currentExample();
  const word = shown && <em>{shown.result.word}</em>;
  return (
    <section class="card cluster-theatre">
      <div class="row">
        <div class="cluster-title">
          <h1 class="truncate">
            {word ? t(<>The senses of {word}</>, <>Los sentidos de {word}</>) : t("Cluster", "Agrupar")}
          </h1>
          {example && <ExampleNote example={example} />}
        </div>
        <Hideable id="method">
          <div class="cluster-method">
            <Segmented
              label={t("Method", "Método")}
              value={comparing.value ? "compare" : job.value.method}
              onChange={chooseMethod}
              options={[
                { value: "guided", label: methodName("guided") },
                { value: "paper", label: methodName("paper") },
                { value: "compare", label: t("Compare", "Comparar") },
              ]}
            />
            <Menu small hideLabel icon="help" label={t("How it works", "Cómo funciona")}>
              <Methods />
            </Menu>
          </div>
        </Hideable>
      </div>
      {currentRequest() ? (
        <div class="cluster-figures">
          {runs.value.map((each) => (
            <LinkedFigure key={each === run ? "chosen" : "other"} run={each} />
          ))}
        </div>
      ) : (
        <NoSentences />
      )}
      <Caption shown={shown} playing={player.playing.value} />
      <Hideable id="playback">
        <PlayBar player={player} last={last}>
          {(comparing.value || job.value.method === "paper") && (
            <IconButton
              icon="dice"
              label={t("New random start", "Nuevo inicio al azar")}
              disabled={!shown}
              onClick={reseed}
            />
          )}
        </PlayBar>
      </Hideable>
    </section>
  );
}
