import type { Files } from "./files";

// A shorter text is quick to type again, and a longer one came from a file that the user still has.
const WORTH_KEEPING = { from: 80, to: 1e6 };

/** An edit leaves most of a text standing at its start and its end. */
function isEditOf(old: Uint8Array, next: Uint8Array): boolean {
  const most = Math.min(old.length, next.length);
  let start = 0;
  while (start < most && old[start] === next[start]) start++;
  let end = 0;
  while (start + end < most && old.at(-1 - end) === next.at(-1 - end)) end++;
  return start + end >= old.length / 2;
}

/** Whether some text was pasted over or emptied, and not merely edited. */
export function losesText(before: Files, after: Files): boolean {
  return Object.entries(before).some(([name, old]) => {
    const isWorthKeeping = old.length >= WORTH_KEEPING.from && old.length <= WORTH_KEEPING.to;
    return isWorthKeeping && !after[name] && !Object.values(after).some((next) => isEditOf(old, next));
  });
}
