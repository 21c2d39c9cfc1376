// Pins name sentences by id, and an edit can number the sentences anew. They are always carried from the
// text that they were made on, so that a sentence which is cut and pasted back, or undone, keeps its pin.
import { call } from "../../engine";
import type { Source } from "../../input";
import type { Job } from "./job";

/** The text on which the pins were made, with them as its labels. */
let origin: Source | undefined;
let lastCarried = "";

const describe = ({ source, pins }: Job) => JSON.stringify([source?.file, pins]);

/** Called before the text changes. Pins that were not carried here are the student's, and the new origin. */
export function notePins(job: Job): void {
  if (describe(job) === lastCarried) return;
  const { source, pins } = job;
  origin = source && pins && { file: source.file, options: source.options, labels: pins };
}

export function noteCarried(job: Job): void {
  lastCarried = describe(job);
}

/** The pins that belong to the sentences of a text, if any do. */
export async function pinsFor(to: Source): Promise<Job["pins"]> {
  const carried = origin && (await call("reading.carry", { from: origin, to }).catch(() => undefined));
  return carried && Object.keys(carried.labels ?? {}).length > 0 ? carried.labels : undefined;
}
