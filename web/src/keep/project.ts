import { strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Files } from "./files";
import type { State } from "./kept";

/** All that a tab shows: its kept values and the files that they name. */
export interface Work {
  state: State;
  files: Files;
}

export interface Project extends Work {
  view: string;
}

const FORMAT = "senselab-project";
export const VERSION = 1;

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const bodySchema = v.object({
  view: v.pipe(v.string(), v.regex(/^[a-z]+$/)),
  state: v.record(v.string(), v.unknown()),
  files: v.record(v.string(), v.string()),
});

export class NewerFormatError extends Error {}

function mapValues<From, To>(record: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}

/** Writes gzipped JSON, whose checksum exposes damage. A file is a string of one character a byte. */
export function encodeProject({ view, state, files }: Project): Promise<Blob> {
  const body = { format: FORMAT, version: VERSION, view, state, files: mapValues(files, (f) => strFromU8(f, true)) };
  return new Response(new Blob([JSON.stringify(body)]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** Reads what `encodeProject` wrote, and throws on anything else. */
export async function decodeProject(encoded: Blob): Promise<Project> {
  const json: unknown = await new Response(encoded.stream().pipeThrough(new DecompressionStream("gzip"))).json();
  if (v.parse(headerSchema, json).version > VERSION) throw new NewerFormatError();
  const { view, state, files } = v.parse(bodySchema, json);
  return { view, state, files: mapValues(files, (f) => strToU8(f, true) as Uint8Array<ArrayBuffer>) };
}
