import type { Problem } from "./api.gen";

export type Need = { kind: "pack" | "file"; name: string };

export type ToWorker =
  | { type: "start"; engine: string; bytes: Uint8Array<ArrayBuffer> }
  | { type: "call"; method: string; request: string }
  | { type: "bytes"; need: Need; bytes: Uint8Array<ArrayBuffer> }
  | { type: "cancel" };

/** Every call ends in exactly one of answer, problem and crashed, even a cancelled one. */
export type FromWorker =
  | { type: "unreadable-engine"; engine: string }
  | { type: "need"; need: Need }
  | { type: "unreadable"; need: Need }
  | { type: "progress"; done: number; total: number }
  | { type: "answer"; response: unknown }
  | { type: "problem"; problem: Problem }
  | { type: "crashed" };
