import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Problem } from "./api.gen";
import type { Method, RequestOf, ResponseOf } from "./call";
import { LatestCall, type Progress } from "./latest";

export interface CallState<M extends Method> {
  /** The newest answer. It stays while the next is computed, and beside a problem. */
  readonly value: ResponseOf<M> | undefined;
  /** The request that value answers. */
  readonly request: RequestOf<M> | undefined;
  readonly problem: Problem | undefined;
  readonly busy: boolean;
  readonly cancelled: boolean;
  readonly progress: ReadonlySignal<Progress | undefined>;
  cancel(): void;
  retry(): void;
}

function stateOf<M extends Method>(latest: LatestCall<M>, key: string | undefined): CallState<M> {
  const outcome = latest.outcome.value;
  const { value, request, problem, cancelled = false } = key === undefined ? ({} as typeof outcome) : outcome;
  const busy = key !== undefined && outcome.settled !== key;
  const { progress, cancel, retry } = latest;
  return {
    value,
    request,
    problem: busy ? undefined : problem,
    cancelled: cancelled && !busy,
    busy,
    progress,
    cancel,
    retry,
  };
}

/** Keeps a component supplied with the answer to its current request. */
export function useCall<M extends Method>(method: M, makeRequest: () => RequestOf<M> | undefined): CallState<M> {
  const latest = useMemo(() => new LatestCall(method), [method]);
  const request = makeRequest();
  const key: string | undefined = JSON.stringify(request);
  useLayoutEffect(() => latest.ask(request, key));
  useLayoutEffect(() => () => latest.pause(), [latest]);
  return stateOf(latest, key);
}

/** useCall for state that several components share. It runs only while something reads it. */
export function watchCall<M extends Method>(method: M, makeRequest: () => RequestOf<M> | undefined): CallState<M> {
  const latest = new LatestCall(method);
  const request = computed(makeRequest);
  const key = computed((): string | undefined => JSON.stringify(request.value));
  let stopFollowing: (() => void) | undefined;
  let isRead = false;
  // Later, because readers come and go in the middle of a render.
  const setRead = (read: boolean) => {
    isRead = read;
    queueMicrotask(() => {
      if (isRead) {
        stopFollowing ??= effect(() => {
          const current = key.value;
          untracked(() => latest.ask(request.value, current));
        });
      } else {
        stopFollowing?.();
        stopFollowing = undefined;
        latest.pause();
      }
    });
  };
  const readers = signal(true, { watched: () => setRead(true), unwatched: () => setRead(false) });
  const state = computed(() => {
    readers.value;
    return stateOf(latest, key.value);
  });
  const shared = { progress: latest.progress, cancel: latest.cancel, retry: latest.retry };
  for (const name of ["value", "request", "problem", "busy", "cancelled"] as const) {
    const field = computed(() => state.value[name]);
    Object.defineProperty(shared, name, { get: () => field.value, enumerable: true });
  }
  return shared as unknown as CallState<M>;
}
