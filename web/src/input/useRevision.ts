import { useRef } from "preact/hooks";
import { call } from "../engine";
import type { Source } from "./source";

/**
 * Changes a source's text or options while its labels and marks stay with their sentences. They are
 * always carried from the source they were made on, so that deleting a sentence and undoing it loses nothing.
 */
export function useRevision(value: Source | undefined, onChange: (source: Source | undefined) => void) {
  const state = useRef<{ origin?: Source; revised?: Source; turn: number }>({ turn: 0 });
  const current = useRef(value);
  current.current = value;

  return async (change: Partial<Pick<Source, "file" | "options">> | undefined) => {
    const memory = state.current;
    const turn = ++memory.turn;
    if (JSON.stringify(value) !== JSON.stringify(memory.revised)) memory.origin = value;
    const { origin } = memory;
    const blank: Source = { file: "", options: {} };
    const isUndone = origin && origin.file === change?.file;
    const { labels: _labels, marks: _marks, ...base } = value ?? (isUndone ? origin : blank);
    let revised: Source | undefined = change && { ...base, ...change };
    if (revised && origin && Object.keys({ ...origin.labels, ...origin.marks }).length > 0) {
      // What cannot be read has no sentences to label; the preview says why.
      const carried = await call("reading.carry", { from: origin, to: revised }).catch(() => undefined);
      const isOvertaken = current.current !== value && current.current !== memory.revised;
      if (turn !== memory.turn || isOvertaken) return;
      revised = { ...revised, ...carried };
    }
    memory.revised = revised;
    onChange(revised);
  };
}
