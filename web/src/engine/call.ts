import type { Methods } from "./api.gen";
import { Lane } from "./lane";
import { firstEngine, WHOLE_ENGINE } from "./manifest";

export type Method = keyof Methods;
export type RequestOf<M extends Method> = Methods[M]["request"];
export type ResponseOf<M extends Method> = Methods[M]["response"];

/** How many workers are worth using. Each has its own copy of the packs, so there are few. */
export const workerCount = Math.min(Math.max(navigator.hardwareConcurrency || 1, 2), 4);

const mainLane = new Lane(firstEngine);
const EXTRA_WORKER_IDLE_MS = 20_000;
const lanes = [
  mainLane,
  ...Array.from({ length: workerCount - 1 }, () => new Lane(WHOLE_ENGINE, EXTRA_WORKER_IDLE_MS)),
];

export function lane(worker = 0): Lane {
  return lanes[worker % workerCount] ?? mainLane;
}

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
  /** Which worker runs the call. The first is the default; the others start on demand. */
  worker?: number;
}

/** Runs a use case. It fails with an EngineError, or with the signal's reason. */
export function call<M extends Method>(
  method: M,
  request: RequestOf<M>,
  { signal, onProgress, worker }: CallOptions = {},
): Promise<ResponseOf<M>> {
  let abort = () => {};
  return new Promise<ResponseOf<M>>((resolve, reject) => {
    signal?.throwIfAborted();
    const job = { method, request: JSON.stringify(request), onProgress, resolve, reject };
    abort = () => {
      lane(worker).cancel(job);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    lane(worker).add(job);
  }).finally(() => signal?.removeEventListener("abort", abort));
}
