import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./useSize";
import "./data.css";

interface VirtualListProps {
  label: string;
  count: number;
  /** In rem. All rows are equally tall. */
  rowHeight: number;
  /** The greatest height, in rem. Without it the list fills its parent. */
  height?: number;
  /** Says which rows to fetch, [from, to). The range moves in blocks, not at every row. */
  onRange?: (from: number, to: number) => void;
  /** A row to bring into sight whenever this changes. */
  reveal?: number;
  children: (index: number) => ComponentChildren;
}

const block = 20;
const spare = 3;

/** A list of any length that renders only the rows in sight. */
export function VirtualList({ label, count, rowHeight, height, onRange, reveal, children }: VirtualListProps) {
  const frame = useRef<HTMLElement>(null);
  const size = useSize(frame);
  const [topRow, setTopRow] = useState(0);
  const rowPixels = rowHeight * size.rem;
  const inSight = Math.ceil(size.height / rowPixels);
  const first = Math.max(0, Math.min(topRow, count - inSight) - spare);
  const last = Math.min(count, first + inSight + 2 * spare + 1);
  const from = Math.floor(first / block) * block;
  const to = Math.max(1, Math.ceil(last / block)) * block;

  useEffect(() => onRange?.(from, to), [from, to]);
  useLayoutEffect(() => {
    const list = frame.current;
    if (!list || reveal === undefined || reveal < 0) return;
    const top = reveal * rowPixels;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowPixels - list.clientHeight));
  }, [reveal, rowPixels]);

  return (
    <section
      ref={frame}
      class="virtual-list"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      style={height ? { maxHeight: `${height}rem` } : { height: "100%" }}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / rowPixels))}
    >
      <ul class="plain-list" style={{ height: `${count * rowHeight}rem`, paddingTop: `${first * rowHeight}rem` }}>
        {Array.from({ length: last - first }, (_, offset) => first + offset).map((index) => (
          <li key={index} aria-posinset={index + 1} aria-setsize={count} style={{ height: `${rowHeight}rem` }}>
            {children(index)}
          </li>
        ))}
      </ul>
    </section>
  );
}
