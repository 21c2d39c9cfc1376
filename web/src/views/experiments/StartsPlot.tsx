import { scaleLinear } from "d3-scale";
import type { Ref } from "preact";
import { useRef } from "preact/hooks";
import type { ExperimentSpread } from "../../engine/api.gen";
import { t } from "../../i18n";
import { formatNumber, useSize } from "../../ui";
import { baselineName, figure } from "./tables";

interface StartsPlotProps {
  title: string;
  strips: readonly { name: string; spread?: ExperimentSpread }[];
  baseline?: number;
  svg: Ref<SVGSVGElement>;
}

const ink = { fill: "var(--ink)" };
const diamond = "M0 -1.5L1.5 0L0 1.5L-1.5 0Z";

/** A strip for each run, with a dot for each start and a diamond at their mean. */
export function StartsPlot({ title, strips, baseline, svg }: StartsPlotProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { width, rem } = useSize(frame);
  // On a narrow screen each name stands above its strip.
  const stacked = width < 32 * rem;
  const left = stacked ? 0.75 * rem : (1 + 0.42 * Math.max(...strips.map(({ name }) => name.length))) * rem;
  const top = 1.25 * rem;
  const stripHeight = (stacked ? 2.5 : 1.75) * rem;
  const bottom = top + strips.length * stripHeight;
  const height = bottom + 2.6 * rem;
  const lowest = Math.min(baseline ?? 1, 0.5, ...strips.map(({ spread }) => spread?.lowest ?? 1));
  const x = scaleLinear([lowest - 0.01, 1], [left, width - 0.75 * rem]).nice();

  const drawStrip = ({ name, spread }: StartsPlotProps["strips"][number], index: number) => (
    <g key={name} transform={`translate(0 ${top + (index + 1) * stripHeight - 0.875 * rem})`}>
      <text y={stacked ? -1.05 * rem : 0} dy="0.32em" style={ink}>
        {name}
      </text>
      {spread && (
        <g style={{ fill: "var(--accent)" }} opacity="0.4">
          {spread.values.length > 1 &&
            spread.values.map((value, start) => (
              <circle key={start} cx={x(value)} cy={(((start * 3) % 7) - 3) * 0.13 * rem} r={0.2 * rem} />
            ))}
        </g>
      )}
      {spread && (
        <path d={diamond} transform={`translate(${x(spread.mean)}) scale(${rem / 4})`} style={ink}>
          <title>{`${name}: ${figure(spread.mean)}`}</title>
        </path>
      )}
    </g>
  );
  return (
    <div ref={frame} class="plot" style={{ height: `${height}px` }}>
      {width > 0 && (
        <svg ref={svg} width={width} height={height} role="img" aria-label={title}>
          <g style={{ fill: "var(--muted)" }} text-anchor="middle">
            {x.ticks(Math.max(3, (width - left) / (4 * rem))).map((tick) => (
              <g key={tick} transform={`translate(${x(tick)})`}>
                <line y1={top} y2={bottom} style={{ stroke: "var(--line)" }} />
                <text y={bottom + rem}>{formatNumber(tick)}</text>
              </g>
            ))}
            <text x={width / 2} y={height - 0.3 * rem}>
              {`${title} ${t("(● start, ◆ mean)", "(● inicio, ◆ media)")}`}
            </text>
            {baseline !== undefined && (
              <g transform={`translate(${x(baseline)})`}>
                <line y1={top} y2={bottom} stroke-width="2" stroke-dasharray="5 4" style={{ stroke: "var(--muted)" }} />
                <text y={0.85 * rem} text-anchor={x(baseline) > width / 2 ? "end" : "start"}>
                  {baselineName()}
                </text>
              </g>
            )}
          </g>
          {strips.map(drawStrip)}
        </svg>
      )}
    </div>
  );
}
