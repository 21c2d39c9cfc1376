import * as v from "valibot";
import type { ClusterRequest } from "../../engine/api.gen";
import { type Example, senseSchema } from "../../examples";
import { sourceSchema } from "../../input";

const whole = v.optional(v.pipe(v.number(), v.integer()));

/** A clustering request as the student has set it so far. What is absent, the engine proposes. */
export const jobSchema = v.object({
  source: v.optional(sourceSchema),
  language: v.optional(v.picklist(["en", "es"])),
  word: v.optional(v.string()),
  pos: v.optional(v.string()),
  keepOtherPos: v.optional(v.boolean()),
  method: v.optional(v.picklist(["guided", "paper"]), "guided"),
  senses: v.optional(v.array(senseSchema)),
  switches: v.optional(v.record(v.string(), v.boolean())),
  window: whole,
  k: whole,
  seed: whole,
  trials: whole,
  start: whole,
  epsilon: v.optional(v.number()),
  maxIterations: whole,
  pins: v.optional(v.record(v.string(), v.string())),
});

export type Job = v.InferOutput<typeof jobSchema>;
export type Method = Job["method"];
export type Sense = v.InferOutput<typeof senseSchema>;

export function requestOf({ file, word, pos, language, senses, k, method = "guided" }: Example): Job & ClusterRequest {
  // An example that names its part of speech needs no tagger, so the first result waits for no pack.
  const keepOtherPos = pos !== undefined;
  return { source: { file: `examples/${file}`, options: {} }, word, pos, language, senses, k, method, keepOtherPos };
}
