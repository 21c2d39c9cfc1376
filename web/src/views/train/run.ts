import { computed } from "@preact/signals";
import { type Problem, watchCall } from "../../engine";
import { chosenWord, request } from "./work";

export const run = watchCall("classify.run", () => request.value);

/** The word on screen, within the run on screen. */
export const shown = computed(() => {
  const word = chosenWord.value < (run.value?.words.length ?? 0) ? chosenWord.value : 0;
  return run.request && !run.problem ? { run: run.request, word } : undefined;
});

export const confusion = watchCall("classify.confusion", () => shown.value);

/** A label's place among the colours, or -1 for grey. */
export const senseOf = (label: string): number => confusion.value?.labels.indexOf(label) ?? -1;

export const problemAt = (field: string): Problem | undefined =>
  run.problem?.field === field ? run.problem : undefined;
