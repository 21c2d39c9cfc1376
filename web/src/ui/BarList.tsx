import type { ComponentChildren } from "preact";
import { formatNumber } from "./format";
import { senseColour } from "./SenseMark";
import "./data.css";

export interface Bar {
  label: ComponentChildren;
  value: number;
  /** Shown in place of the value. */
  text?: string;
  /** The sense whose colour the bar takes. */
  sense?: number;
  selected?: boolean;
}

interface BarListProps<B> {
  caption: string;
  bars: readonly B[];
  /** The value of a full bar; by default the greatest. */
  max?: number;
  format?: (value: number) => string;
  onPick?: (bar: B, index: number) => void;
}

/** Labelled bars, which grow both ways when some are negative. It is a table, so it is its own equivalent. */
export function BarList<B extends Bar>({ caption, bars, max, format = formatNumber, onPick }: BarListProps<B>) {
  const values = bars.map((bar) => bar.value);
  const low = Math.min(0, ...values);
  const span = Math.max(max ?? 0, ...values) - low || 1;
  const percent = (length: number) => `${(100 * length) / span}%`;
  return (
    <table class="bar-list" aria-label={caption}>
      <tbody>
        {bars.map((bar, index) => (
          <tr key={index} class={bar.selected ? "selected" : undefined}>
            <th scope="row">
              {onPick ? (
                <button type="button" class="truncate" aria-pressed={bar.selected} onClick={() => onPick(bar, index)}>
                  {bar.label}
                </button>
              ) : (
                <div class="truncate">{bar.label}</div>
              )}
            </th>
            <td>
              <div class="bar-cell">
                <span class="bar-track">
                  <span
                    class="bar"
                    style={{
                      marginLeft: percent(Math.min(0, bar.value) - low),
                      width: percent(Math.abs(bar.value)),
                      background: bar.sense === undefined ? undefined : senseColour(bar.sense),
                    }}
                  />
                </span>
                <span class="bar-value numeric">{bar.text ?? format(bar.value)}</span>
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
