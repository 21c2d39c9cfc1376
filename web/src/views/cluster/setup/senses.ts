import { computed } from "@preact/signals";
import type { ClusterSynset } from "../../../engine/api.gen";
import type { Sense } from "../job";
import { result, target } from "../state";
import { job, update } from "../work";

/** The senses in use: those ticked by hand or, until then, those that the method kept. */
export const chosenSenses = computed<Sense[]>(() => {
  if (job.value.senses) return job.value.senses;
  const all = target.value?.senses ?? [];
  if (result.value?.method !== "guided") return all.map(({ id }) => ({ synsets: [id] }));
  const kept = result.value.clusters.map(({ synsets }) => ({ synsets: synsets.filter(synsetOf) }));
  return kept.filter(({ synsets }) => synsets.length > 0);
});

export const synsetOf = (id: string | undefined): ClusterSynset | undefined =>
  target.value?.senses.find((synset) => synset.id === id);

/** Senses belong to a word, so choosing them settles a word that was only proposed. */
export function setSenses(senses: Sense[] | undefined): void {
  const { word, pos } = target.value ?? {};
  update({ senses, k: undefined, word: job.value.word || word, pos: job.value.pos ?? (pos || undefined) });
}

/** The index of the cluster that stands for a sense, or -1. */
export function clusterOf({ synsets, label, description }: Sense): number {
  const index = result.value?.clusters.findIndex((cluster) =>
    synsets.length > 0
      ? cluster.synsets.some((id) => synsets.includes(id))
      : cluster.synsets.length === 0 && (label ? cluster.answer === label : cluster.gloss === description),
  );
  return index ?? -1;
}

/** Moves a synset into the sense at `index`, into a new one ("own"), or out of use. */
export function withSynset(senses: readonly Sense[], id: string, into: number | "own" | "none"): Sense[] {
  const moved = senses.flatMap((sense, index) => {
    const others = sense.synsets.filter((each) => each !== id);
    const synsets = index === into ? [...others, id] : others;
    const emptied = synsets.length === 0 && sense.synsets.length > 0 && !sense.description;
    return emptied ? [] : [{ ...sense, synsets }];
  });
  return into === "own" ? [...moved, { synsets: [id] }] : moved;
}
