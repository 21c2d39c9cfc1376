import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepFile } from "../keep/files";

const EVERY_MS = 100;

/**
 * What the user is typing, which becomes a file at once and then ten times a second at most. It stands in for `file` until that
 * changes to one that was not typed here.
 */
export function useDraft(file: string | undefined, onTyped: (file: string | undefined, isNew: boolean) => void) {
  const [text, setText] = useState<string>();
  const state = useRef({
    typed: new Set<string | undefined>(),
    isWaiting: false,
    isNew: false,
    pending: false,
    text: "",
  });
  const report = useRef(onTyped);
  report.current = onTyped;

  const flush = () => {
    const draft = state.current;
    if (!draft.pending) return;
    const kept = draft.text === "" ? undefined : keepFile(draft.text);
    const { isNew } = draft;
    Object.assign(draft, { pending: false, isNew: false });
    draft.typed.add(kept);
    report.current(kept, isNew);
  };
  const discard = () => {
    state.current.pending = false;
    state.current.typed.clear();
    setText(undefined);
  };
  /** `isNew` says that the text replaces the old one, and is no edit of it. */
  const type = (typed: string, isNew: boolean) => {
    const draft = state.current;
    Object.assign(draft, { text: typed, pending: true, isNew });
    setText(typed);
    const tick = () => {
      draft.isWaiting = draft.pending;
      if (draft.isWaiting) setTimeout(tick, EVERY_MS);
      flush();
    };
    if (!draft.isWaiting) tick();
    else if (isNew) flush();
  };

  useLayoutEffect(() => {
    if (!state.current.typed.has(file)) discard();
  }, [file]);
  useLayoutEffect(() => flush, []);
  return { text, type, flush, discard };
}
