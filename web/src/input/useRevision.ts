import { useRef } from "preact/hooks";
import { call } from "../engine";
import type { Source } from "./source";

const isAmended = ({ labels, marks }: Source) => Object.keys({ ...labels, ...marks }).length > 0;

/**
 * Changes a source's text or options while its labels and marks stay with their sentences. They are
 * always carried from the source they were made on, so that deleting a sentence and undoing it loses nothing.
 */
export function useRevision(value: Source | undefined, onChange: (source: Source | undefined) => void) {
  const state = useRef<{ origin?: Source; revised?: Source; turn: number }>({ turn: 0 });
  const current = useRef(value);
  current.current = value;

  const begin = () => {
    const memory = state.current;
    if (JSON.stringify(value) !== JSON.stringify(memory.revised)) memory.origin = value;
    return memory.origin;
  };

  const finish = async (to: Source | undefined, replaces: boolean) => {
    const memory = state.current;
    const turn = ++memory.turn;
    let revised = to;
    if (to && !isAmended(to) && memory.origin && isAmended(memory.origin)) {
      // What cannot be read has no sentences to label; the preview says why.
      const carried = await call("reading.carry", { from: memory.origin, to, replaces }).catch(() => undefined);
      const isOvertaken = current.current !== value && current.current !== memory.revised;
      if (turn !== memory.turn || isOvertaken) return;
      revised = { ...to, ...carried };
    }
    memory.revised = revised;
    onChange(revised);
  };

  return {
    revise(change: Partial<Pick<Source, "file" | "options">> | undefined) {
      const origin = begin();
      const blank: Source = { file: "", options: {} };
      const isUndone = origin && origin.file === change?.file;
      const { labels: _labels, marks: _marks, ...base } = value ?? (isUndone ? origin : blank);
      void finish(change && { ...base, ...change }, false);
    },
    /** Takes another text, which may well be the same sentences after a visit to a word processor. */
    replace(source: Source | undefined) {
      begin();
      void finish(source, true);
    },
  };
}
