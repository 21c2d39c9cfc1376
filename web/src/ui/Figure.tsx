import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FigureExport, TableExport, type TextTable } from "../export";
import { t } from "../i18n";
import { IconButton } from "./Button";
import { FactsTable } from "./DataTable";
import "./data.css";

interface FigureProps {
  title: ComponentChildren;
  /** What the chart shows, as a table that can also be exported. It is made only when asked for. */
  facts: () => TextTable;
  /** The greatest height of the facts, in rem. */
  height?: number;
  /** The drawing to export, and the name of the file. */
  svg?: () => SVGSVGElement | null | undefined;
  name?: string;
  /** A key for the exported drawing, whose title is the caption of the facts. */
  notes?: () => string[];
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A titled chart with a switch to its table. Whichever is in sight can be saved. */
export function Figure({ title, facts, height, svg, name = "figure", notes, actions, children }: FigureProps) {
  const [asTable, setAsTable] = useState(false);
  return (
    <figure class="figure">
      <figcaption class="figure-head">
        <span class="figure-title">{title}</span>
        <IconButton
          small
          icon="table"
          label={t("Show as a table", "Mostrar como tabla")}
          aria-pressed={asTable}
          onClick={() => setAsTable(!asTable)}
        />
        {asTable ? (
          <TableExport name={name} table={facts} />
        ) : (
          svg && <FigureExport name={name} svg={svg} legend={() => ({ title: facts().caption, notes: notes?.() })} />
        )}
        {actions}
      </figcaption>
      {asTable ? <FactsTable facts={facts()} height={height} /> : children}
    </figure>
  );
}
