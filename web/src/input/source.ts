import * as v from "valibot";
import type { ReadingSource } from "../engine/api.gen";

/** A file of sentences, with all that the user has said about it. */
export type Source = ReadingSource;

/** A kept file, with the name that it had on the user's disk. */
export const heldSchema = v.object({ file: v.string(), name: v.optional(v.string()) });

export type Held = v.InferOutput<typeof heldSchema>;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const sourceSchema: v.GenericSchema<Source> = v.object({
  ...heldSchema.entries,
  key: v.optional(v.string()),
  options: v.object({
    encoding: v.optional(v.string()),
    format: v.optional(v.string()),
    skip: v.optional(count),
    delimiter: v.optional(v.string()),
    header: v.optional(v.boolean()),
    columns: v.optional(v.array(v.string())),
  }),
  labels: v.optional(v.record(v.string(), v.string())),
  marks: v.optional(v.record(v.string(), count)),
});

function withEntry<T>(record: Record<string, T> | undefined, id: string, value: T | undefined) {
  const { [id]: _old, ...others } = record ?? {};
  return value === undefined ? others : { ...others, [id]: value };
}

/** An empty label removes the file's own, and `undefined` goes back to it. */
export function withLabel(source: Source, id: string, label: string | undefined): Source {
  return { ...source, labels: withEntry(source.labels, id, label?.trim()) };
}

export function withMark(source: Source, id: string, token: number | undefined): Source {
  return { ...source, marks: withEntry(source.marks, id, token) };
}
