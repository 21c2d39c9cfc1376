import { t } from "../i18n";
import { formatCount } from "./format";
import { sentenceCount } from "./names";
import "./data.css";

interface ConfusionMatrixProps {
  caption: string;
  /** The true labels. */
  rows: readonly string[];
  /** The answers. */
  columns: readonly string[];
  /** counts[row][column] */
  counts: readonly (readonly number[])[];
  /** Which cells are right answers; by default those whose row and column have one name. */
  correct?: (row: number, column: number) => boolean;
  selected?: { row: number; column: number };
  onPick?: (row: number, column: number) => void;
}

/** A shaded table of labels against answers, whose cells can open their sentences. */
export function ConfusionMatrix(props: ConfusionMatrixProps) {
  const { caption, rows, columns, counts, selected, onPick } = props;
  const correct = props.correct ?? ((row, column) => rows[row] === columns[column]);
  const greatest = Math.max(1, ...counts.map((row) => Math.max(...row)));
  const cell = (row: number, column: number) => {
    const count = counts[row]?.[column] ?? 0;
    const right = correct(row, column);
    const text = `${right ? "✓ " : ""}${formatCount(count)}`;
    const shade = count && 12 + (30 * count) / greatest;
    const background = `color-mix(in srgb, var(${right ? "--sense-2" : "--sense-1"}) ${shade}%, var(--surface))`;
    const meaning = `${sentenceCount(count)}: ${rows[row]} → ${columns[column]}`;
    return (
      <td key={column} class="numeric" style={{ background }}>
        {onPick && count > 0 ? (
          <button
            type="button"
            title={meaning}
            aria-pressed={selected?.row === row && selected.column === column}
            onClick={() => onPick(row, column)}
          >
            {text}
          </button>
        ) : (
          text
        )}
      </td>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="table-frame" tabIndex={0}>
      <table class="confusion" aria-label={caption}>
        <thead>
          <tr>
            <th scope="col" class="muted">
              {t("answer →\nlabel ↓", "respuesta →\netiqueta ↓")}
            </th>
            {columns.map((name, column) => (
              <th key={column} scope="col" title={name}>
                <div class="truncate">{name}</div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((name, row) => (
            <tr key={row}>
              <th scope="row" title={name}>
                <div class="truncate">{name}</div>
              </th>
              {columns.map((_, column) => cell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
