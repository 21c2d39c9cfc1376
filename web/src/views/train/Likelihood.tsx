import { useEffect, useState } from "preact/hooks";
import type { ClassifyLearned } from "../../engine/api.gen";
import { t } from "../../i18n";
import { stillness } from "../../shell/preferences";
import { formatCount, formatNumber, IconButton, LineChart } from "../../ui";

const PLAY_MS = 3000;
const FRAME_MS = 50;

/** Counts from 0 to last, and can be paused, moved and played again. */
function usePlayback(last: number, subject: unknown) {
  const [{ at, playing }, set] = useState({ at: 0, playing: false });
  useEffect(() => set(stillness.value ? { at: last, playing: false } : { at: 0, playing: true }), [subject]);
  useEffect(() => {
    if (!playing) return;
    const next = Math.min(last, at + Math.ceil((last * FRAME_MS) / PLAY_MS));
    const timer = setTimeout(
      () => set({ at: next, playing: next < last }),
      Math.max(FRAME_MS, PLAY_MS / Math.max(last, 10)),
    );
    return () => clearTimeout(timer);
  }, [at, playing]);
  return {
    at: Math.min(at, last),
    playing,
    toggle: () => set({ at: at < last ? at : 0, playing: !playing }),
    moveTo: (to: number) => set({ at: to, playing: false }),
  };
}

/** The training sentences growing likelier as training goes on. */
export function Likelihood({ learned }: { learned: ClassifyLearned }) {
  const points = learned.likelihood.map((y, x) => ({ x, y }));
  const last = points.length - 1;
  const { at, playing, toggle, moveTo } = usePlayback(last, learned);
  const step = t("Iteration of GIS", "Iteración de GIS");
  const name = t("Mean log-likelihood", "Log-verosimilitud media");
  const ending = learned.converged
    ? t("It stopped when it hardly changed any more.", "Se detuvo cuando ya apenas cambiaba.")
    : t("It stopped at the limit on iterations.", "Se detuvo en el límite de iteraciones.");
  const features = formatCount(learned.features);
  return (
    <div class="stack tight">
      <LineChart
        title={t("MaxEnt learning: the labels grow likelier", "MaxEnt aprende: las etiquetas se hacen más probables")}
        name="likelihood"
        {...{ xLabel: step, series: [{ name, points }], cursor: at, height: 10 }}
      />
      <div class="row">
        <IconButton
          small
          icon={playing ? "pause" : "play"}
          label={playing ? t("Pause", "Pausa") : t("Replay the training", "Repetir el entrenamiento")}
          onClick={toggle}
        />
        <input
          type="range"
          class="grow"
          aria-label={step}
          {...{ min: 0, max: last, value: at }}
          onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
        />
        <span class="numeric small" title={name}>{`${at}: ${formatNumber(points[at]?.y ?? 0, 3)}`}</span>
      </div>
      <p class="muted small">
        {t(
          `Generalized Iterative Scaling adjusts the weights of ${features} features. The curve is the mean log-likelihood, where 0 would be certainty. ${ending}`,
          `El escalado iterativo generalizado ajusta los pesos de ${features} rasgos. La curva es la log-verosimilitud media, y 0 sería la certeza. ${ending}`,
        )}
      </p>
    </div>
  );
}
