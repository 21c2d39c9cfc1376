import "./text.css";

/** Outlines of about equal area around the origin, within a radius of 1.4. */
const shapes = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z",
  "M-.88-.88h1.76v1.76h-1.76z",
  "M0-1.2L1.2.9h-2.4z",
  "M0-1.25L1.2 0 0 1.25-1.2 0z",
  "M-.4-1.1h.8v.7h.7v.8h-.7v.7h-.8v-.7h-.7v-.8h.7z",
  "M0 1.2L1.2-.9h-2.4z",
  "M0-1.35l.42.85.93.14-.67.66.16.93L0 .79l-.84.44.16-.93-.67-.66.93-.14z",
  "M0-.55l.55-.55.55.55L.55 0l.55.55-.55.55L0 .55l-.55.55-.55-.55L-.55 0l-.55-.55.55-.55z",
  "M1.2 0L-.9 1.2v-2.4z",
  "M-1.25-.55h2.5v1.1h-2.5z",
  "M-1.2 0L.9 1.2v-2.4z",
  "M-.55-1.25h1.1v2.5h-1.1z",
] as const;

/** The CSS colour of the sense or cluster with this index; grey for -1, which stands for none. */
export const senseColour = (index: number) => `var(--sense-${index < 0 ? "none" : index % shapes.length})`;

/** Its shape as SVG path data. Past the twelfth, colours come round again with other shapes. */
export const senseShape = (index: number) =>
  shapes[index < 0 ? 0 : (index + Math.floor(index / shapes.length)) % shapes.length] ?? shapes[0];

/** The colour and shape that stand for a sense everywhere. Always put its name beside it. */
export function SenseMark({ index, hollow }: { index: number; hollow?: boolean }) {
  return (
    <svg class="sense-mark" viewBox="-1.5 -1.5 3 3" aria-hidden="true" style={{ color: senseColour(index) }}>
      <path d={senseShape(index)} fill={hollow ? "none" : "currentColor"} stroke={hollow ? "currentColor" : "none"} />
    </svg>
  );
}
