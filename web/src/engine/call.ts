import type { Methods } from "./api.gen";
import { lane } from "./lane";

export type Method = keyof Methods;
export type RequestOf<M extends Method> = Methods[M]["request"];
export type ResponseOf<M extends Method> = Methods[M]["response"];

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** Runs a use case. It fails with an EngineError, or with the signal's reason. */
export function call<M extends Method>(
  method: M,
  request: RequestOf<M>,
  { signal, onProgress }: CallOptions = {},
): Promise<ResponseOf<M>> {
  let abort = () => {};
  return new Promise<ResponseOf<M>>((resolve, reject) => {
    signal?.throwIfAborted();
    const job = { method, request: JSON.stringify(request), onProgress, resolve, reject };
    abort = () => {
      lane.cancel(job);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    lane.add(job);
  }).finally(() => signal?.removeEventListener("abort", abort));
}
