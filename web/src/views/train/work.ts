// The student's own data and whatever they are visiting lie in separate slots, so neither replaces the other.
import { batch, computed } from "@preact/signals";
import * as v from "valibot";
import type { ClassifyRequest } from "../../engine/api.gen";
import { type Example, examples } from "../../examples";
import { heldSchema, sourceSchema } from "../../input";
import { kept } from "../../keep";
import { methods } from "./names";

const dataSchema = v.object({
  training: v.optional(sourceSchema),
  test: v.optional(sourceSchema),
  sensesFile: v.optional(heldSchema),
  senses: v.optional(v.array(v.object({ label: v.string(), synsets: v.array(v.string()) }))),
  word: v.optional(v.string()),
  pos: v.optional(v.string()),
  language: v.optional(v.picklist(["en", "es"])),
  example: v.optional(v.string()),
  model: v.optional(heldSchema),
});

export type Data = v.InferOutput<typeof dataSchema>;

const settingsSchema = v.object({
  method: v.picklist(methods),
  off: v.optional(v.array(v.string())),
  rulesOff: v.optional(v.array(v.string())),
  nounShare: v.optional(v.number()),
  iterations: v.optional(v.number()),
  folds: v.optional(v.number()),
});

const tabs = ["learned", "errors", "compare", "words"] as const;

export const showsOwn = kept("train.showsOwn", v.boolean(), false);
const own = kept("train.own", dataSchema, {}, () => showsOwn.value);
/** An example, labels from Cluster, or a saved model. Unset, it is the gallery's first real text, on which methods differ. */
const visit = kept("train.visit", v.optional(dataSchema), undefined, () => !showsOwn.value);
/** Test sentences that the student gave to an earlier visit. They join this one's link only once edited here. */
const carriedTest = kept("train.carriedTest", v.optional(sourceSchema), undefined, () => false);

export const settings = kept("train.settings", settingsSchema, { method: "best" });
export const tab = kept("train.tab", v.picklist(tabs), "learned");
export const listed = kept("train.listed", v.picklist(["wrong", "all"]), "wrong");
export const chosenWord = kept("train.word", v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);
/** The sentence last tried for each word. */
export const typed = kept("train.typed", v.array(v.tuple([v.string(), v.string()])), [], () => false);

function dataOf({ id, file, word, pos, language, senses = [] }: Example): Data {
  return {
    ...{ example: id, word, pos, language },
    training: { file: `examples/${file}`, options: {} },
    senses: senses.flatMap(({ label, synsets }) => (label ? [{ label, synsets }] : [])),
  };
}

const visiting = computed<Data>(() => {
  const opening = examples.value.find(({ origin }) => origin === "corpus") ?? examples.value[0];
  return visit.value ?? (opening ? dataOf(opening) : {});
});

export const data = computed<Data>(() =>
  showsOwn.value ? own.value : { ...visiting.value, test: visiting.value.test ?? carriedTest.value },
);

export const ownData = computed(() => own.value);

export const request = computed((): ClassifyRequest | undefined => {
  const { model, sensesFile, example: _, ...given } = data.value;
  if (model) return { model: model.file, test: given.test };
  return given.training && { ...given, sensesFile: sensesFile?.file, ...settings.value };
});

export function changeData(change: Data): void {
  batch(() => {
    if (showsOwn.value) return changeOwn(change);
    visit.value = { ...visiting.value, ...change };
    if ("test" in change) carriedTest.value = undefined;
  });
}

export function changeSettings(change: Partial<typeof settings.value>): void {
  settings.value = { ...settings.value, ...change };
}

/** Shows the student's own data, with some of it replaced. An empty base replaces all of it. */
export function changeOwn(change: Data, base = own.value): void {
  batch(() => {
    showsOwn.value = true;
    own.value = { ...base, ...change };
  });
}

/** Test sentences that the student gave to an earlier visit stay: they are the student's text. */
export function openVisit(visited: Data): void {
  batch(() => {
    carriedTest.value = visited.test ? undefined : (visit.value?.test ?? carriedTest.value);
    visit.value = visited;
    showsOwn.value = false;
  });
}

export const openExample = (example: Example) => openVisit(dataOf(example));

export function listAll(): void {
  batch(() => {
    tab.value = "errors";
    listed.value = "all";
  });
  document.querySelector(".train-details")?.scrollIntoView();
}
