import type { ComponentChildren } from "preact";
import type { TextTable } from "../export";
import "./data.css";

export interface Column<R> {
  header: ComponentChildren;
  cell: (row: R, index: number) => ComponentChildren;
  /** Aligns right, with digits of equal width. */
  numeric?: boolean;
}

interface DataTableProps<R> {
  /** For screen readers. */
  caption: string;
  /** The first column names the row. */
  columns: readonly Column<R>[];
  rows: readonly R[];
  /** Picks rows to stress, such as the best or the total. */
  strong?: (row: R, index: number) => boolean;
  /** The greatest height, in rem. */
  height?: number;
}

/** A table of up to a few hundred rows, which scrolls within its place when it does not fit. */
export function DataTable<R>({ caption, columns, rows, strong, height }: DataTableProps<R>) {
  const align = (column: Column<R>) => (column.numeric ? "numeric" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="table-frame" tabIndex={0} style={{ maxHeight: height ? `${height}rem` : undefined }}>
      <table class="data-table">
        <caption class="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at} scope="col" class={align(column)}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} class={strong?.(row, index) ? "strong" : undefined}>
              {columns.map((column, at) =>
                at === 0 ? (
                  <th key={at} scope="row" class={align(column)}>
                    {column.cell(row, index)}
                  </th>
                ) : (
                  <td key={at} class={align(column)}>
                    {column.cell(row, index)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A table of plain text as it would be exported: names in the first column, figures in the others. */
export function FactsTable({ facts: { caption, header, rows }, height }: { facts: TextTable; height?: number }) {
  const columns = header.map((title, at) => ({ header: title, numeric: at > 0, cell: (row: string[]) => row[at] }));
  return <DataTable {...{ caption, columns, rows, height }} />;
}
