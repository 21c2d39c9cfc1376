// Senses, K and pins belong to a word. They are put by when the word changes, and come back with it.

import { call } from "../../engine";
import type { Source } from "../../input";
import { languageOf } from "../../ui";
import type { Job } from "./job";
import { target } from "./state";
import { carryPins, isOwn, job, setOwnSource, update } from "./work";

const putBy = new Map<string, Job>();
const keyOf = (word: string | undefined) => `${isOwn.value} ${word}`;

export function changeSubject(change: Pick<Job, "word" | "pos" | "language">): void {
  const left = job.value;
  const proposed = target.value;
  const word = left.word ?? proposed?.word;
  if (left.senses || left.pins) {
    const language = left.language ?? languageOf(proposed?.language);
    putBy.set(keyOf(word), { ...left, pos: left.pos ?? proposed?.pos, language });
  }
  const next = { ...left, senses: undefined, k: undefined, pins: undefined, ...change };
  const key = keyOf("word" in change ? change.word : word);
  const { pos, language, senses, k, pins, source } = putBy.get(key) ?? next;
  const fits = (change.pos ?? pos) === pos && (change.language ?? language) === language;
  if (fits) putBy.delete(key);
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
