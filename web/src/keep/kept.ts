import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { trouble } from "./notices";

export type State = Record<string, unknown>;

interface Slot {
  value: Signal<unknown>;
  load: (stored: unknown) => void;
  belongsInLink: () => boolean;
}

const slots = new Map<string, Slot>();
// Holds the values of views that have not loaded yet, so that saving never drops them.
let arrived: State = {};
let onChange = () => {};
let replacing = false;

/**
 * A signal that survives a reload and travels in project files and links. Its key starts with its view's
 * route, and its values are JSON. `belongsInLink` must say no while the value holds the user's text but the
 * view shows something else.
 */
export function kept<Schema extends v.GenericSchema>(
  key: string,
  schema: Schema,
  initial: v.InferOutput<Schema>,
  belongsInLink: () => boolean = () => true,
): Signal<v.InferOutput<Schema>> {
  const value = signal(initial);
  const load = (stored: unknown) => {
    const parsed = stored === undefined ? undefined : v.safeParse(schema, stored);
    if (parsed?.success === false) trouble.value = "unreadable-setting";
    value.value = parsed?.success ? parsed.output : initial;
  };
  load(arrived[key]);
  slots.set(key, { value, load, belongsInLink });
  let subscribed = false;
  value.subscribe(() => {
    if (subscribed && !replacing) onChange();
    subscribed = true;
  });
  return value;
}

/** Every kept value. */
export function currentState(): State {
  return { ...arrived, ...Object.fromEntries([...slots].map(([key, slot]) => [key, slot.value.peek()])) };
}

/** The values that a link to these views needs, and no others. */
export function stateForLink(views: string[]): State {
  const wanted = [...slots].filter(([key, slot]) => views.includes(key.split(".")[0] ?? "") && slot.belongsInLink());
  return Object.fromEntries(wanted.map(([key, slot]) => [key, slot.value.peek()]));
}

/** Replaces every kept value. This does not count as a change by the user. */
export function replaceState(state: State): void {
  arrived = state;
  replacing = true;
  try {
    batch(() => {
      for (const [key, slot] of slots) slot.load(state[key]);
    });
  } finally {
    replacing = false;
  }
}

export function whenStateChanges(listener: () => void): void {
  onChange = listener;
}
