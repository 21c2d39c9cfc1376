// Senses, K and pins belong to a word. They are put by when the word changes, and come back with it.
import { call } from "../../engine";
import type { Source } from "../../input";
import type { Job } from "./job";
import { carryPins, isOwn, job, setOwnSource, update } from "./work";

const putBy = new Map<string, Job>();
const keyOf = (word: string | undefined) => `${isOwn.value} ${word}`;

export function changeSubject(change: Pick<Job, "word" | "pos" | "language">): void {
  const left = job.value;
  if (left.senses) putBy.set(keyOf(left.word), left);
  const next = { ...left, senses: undefined, k: undefined, pins: undefined, ...change };
  const { pos, language, senses, k, pins, source } = putBy.get(keyOf(next.word)) ?? next;
  const fits = (change.pos ?? pos) === pos && (change.language ?? language) === language;
  update(
    fits ? { ...next, pos, language, senses, k, pins: source?.file === left.source?.file ? pins : undefined } : next,
  );
}

/** With fewer sentences than this, a text is too short to say that it is about another word. */
const convincing = 3;

/** Moves on to the word that a new text is about, if the chosen word has left it. */
async function followText(source: Source): Promise<void> {
  const { word, language } = job.value;
  if (!word && putBy.size === 0) return;
  const isCurrent = () => job.value.source?.file === source.file && job.value.word === word;
  if (word && (await call("cluster.target", { source, word, language })).sentences > 1) return;
  if (!isCurrent()) return;
  const found = await call("cluster.target", { source });
  if (!isCurrent() || found.sentences < convincing || found.word === word) return;
  const isKnown = putBy.has(keyOf(found.word));
  if (!word && !isKnown) return;
  changeSubject({ word: isKnown ? found.word : undefined, pos: undefined, language: undefined });
  await carryPins();
}

/** Takes what was typed, pasted or dropped. */
export function takeSentences(source: Source | undefined): void {
  const isNewText = source?.file !== job.value.source?.file;
  setOwnSource(source);
  // A text that cannot be read is about no word, and the run says why.
  if (source && isNewText) followText(source).catch(() => {});
}
