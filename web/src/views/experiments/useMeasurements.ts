import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { call, type Problem, type Progress, problemOf } from "../../engine";
import type { ExperimentMeasurement, ExperimentVariant } from "../../engine/api.gen";

/** A planned run, with its outcome once there is one. */
export interface Row extends ExperimentVariant {
  measured?: ExperimentMeasurement;
  problem?: Problem;
}

// Going back to an experiment, or on with a cancelled one, repeats no run.
const finished = new Map<string, ExperimentMeasurement>();
const mostFinished = 100;

function remember(key: string, measured: ExperimentMeasurement): void {
  finished.set(key, measured);
  const [oldest] = finished.keys();
  if (finished.size > mostFinished && oldest !== undefined) finished.delete(oldest);
}

function begin(variants: readonly ExperimentVariant[]) {
  const keys = variants.map(({ run }) => JSON.stringify(run));
  const rows = signal<Row[]>(variants.map((variant, at) => ({ ...variant, measured: finished.get(keys[at] ?? "") })));
  const progress = signal<Progress | undefined>(undefined);
  const controller = new AbortController();
  const settle = (at: number, outcome: Partial<Row>) => {
    rows.value = rows.value.map((row, index) => (index === at ? { ...row, ...outcome } : row));
  };

  async function measureAll() {
    for (const [at, { run, measured }] of rows.value.entries()) {
      if (measured) continue;
      // A run reports on each of its stages in turn, and the bar must not go back.
      const onProgress = (done: number, total: number) => {
        progress.value = { done: Math.max(progress.value?.done ?? 0, at + (0.9 * done) / total), total: keys.length };
      };
      onProgress(0, 1);
      try {
        const outcome = await call("experiment.measure", run, { signal: controller.signal, onProgress });
        remember(keys[at] ?? "", outcome);
        settle(at, { measured: outcome });
      } catch (error) {
        if (controller.signal.aborted) break;
        settle(at, { problem: problemOf(error) });
      }
    }
    progress.value = undefined;
  }
  return { rows, progress, measureAll, cancel: () => controller.abort() };
}

/** Measures the variants one after another, so that a table fills row by row. */
export function useMeasurements(variants: readonly ExperimentVariant[]) {
  const [attempt, setAttempt] = useState(0);
  const work = useMemo(() => begin(variants), [variants, attempt]);
  useEffect(() => {
    void work.measureAll();
    return work.cancel;
  }, [work]);
  return { rows: work.rows.value, progress: work.progress, cancel: work.cancel, resume: () => setAttempt(attempt + 1) };
}
