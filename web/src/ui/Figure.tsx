import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./Button";
import "./data.css";

interface FigureProps {
  title: ComponentChildren;
  /** The same facts as a table, made only when asked for. */
  table: () => ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A titled chart with a switch to its table. */
export function Figure({ title, table, actions, children }: FigureProps) {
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
        {actions}
      </figcaption>
      {asTable ? table() : children}
    </figure>
  );
}
