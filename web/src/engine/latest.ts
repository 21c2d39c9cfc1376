import { signal } from "@preact/signals";
import type { Problem } from "./api.gen";
import type { Method, RequestOf, ResponseOf } from "./call";
import { type Job, lane } from "./lane";
import { problemOf } from "./problems";

export interface Progress {
  done: number;
  total: number;
}

interface Outcome<M extends Method> {
  /** The request that was last answered, refused or cancelled, as JSON. */
  settled?: string;
  value?: ResponseOf<M>;
  request?: RequestOf<M>;
  problem?: Problem;
  cancelled?: boolean;
}

/** Follows a request that keeps changing: each new one cancels the one before. */
export class LatestCall<M extends Method> {
  readonly outcome = signal<Outcome<M>>({});
  readonly progress = signal<Progress | undefined>(undefined);
  private wanted?: { key: string; request: RequestOf<M> };
  private job?: Job;

  constructor(private readonly method: M) {}

  /** key is the request as JSON. */
  ask(request: RequestOf<M> | undefined, key: string | undefined) {
    if (key === this.wanted?.key) return;
    this.wanted = request === undefined || key === undefined ? undefined : { key, request };
    if (!this.wanted) this.outcome.value = {};
    this.run();
  }

  /** Stops the work and keeps the last value. */
  pause() {
    this.wanted = undefined;
    this.run();
  }

  cancel = () => {
    if (!this.job) return;
    this.stop();
    this.settle({ settled: this.wanted?.key, cancelled: true });
  };

  retry = () => {
    this.settle({});
    this.run();
  };

  private settle(change: Outcome<M>) {
    const { value, request } = this.outcome.peek();
    this.outcome.value = { value, request, ...change };
  }

  private stop() {
    if (this.job) lane.cancel(this.job);
    this.job = undefined;
    this.progress.value = undefined;
  }

  private run() {
    this.stop();
    if (!this.wanted) return;
    const { key, request } = this.wanted;
    const end = (change: Outcome<M>) => {
      if (this.job === job) this.stop();
      this.settle({ settled: key, ...change });
    };
    const job: Job = {
      method: this.method,
      request: key,
      onProgress: (done, total) => {
        this.progress.value = { done, total };
      },
      // Answers come in order, so one that is overtaken is still newer than what is shown. Dropping
      // it would leave the screen still for as long as the user drags or types.
      resolve: (response) => this.job && end({ value: response as ResponseOf<M>, request }),
      reject: (error) => this.job === job && end({ problem: problemOf(error) }),
    };
    this.job = job;
    lane.add(job);
  }
}
