import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { DataTable } from "./DataTable";
import { Figure } from "./Figure";
import { formatCount, formatNumber } from "./format";
import { SenseMark, senseColour, senseShape } from "./SenseMark";
import { useSize } from "./useSize";

export interface Point {
  x: number;
  y: number;
  /** The spread, drawn as a band. */
  low?: number;
  high?: number;
}

export interface Series {
  name: string;
  points: readonly Point[];
  /** The colour and shape to use; by default the series' own index. -1 is grey. */
  sense?: number;
  /** For baselines. */
  dashed?: boolean;
}

interface LineChartProps {
  title: string;
  xLabel: string;
  series: readonly Series[];
  formatX?: (x: number) => string;
  formatY?: (y: number) => string;
  yDomain?: [number, number];
  /** In rem. */
  height?: number;
  /** Draws the lines strongly up to this x and faintly after it. */
  cursor?: number;
  actions?: ComponentChildren;
}

const mostMarkedPoints = 16;
const extent = (values: number[]) => [Math.min(...values), Math.max(...values)];

export function LineChart(props: LineChartProps) {
  const { title, xLabel, series, formatX = formatCount, formatY = formatNumber, height = 14 } = props;
  const describe = (point?: Point) => {
    if (!point) return "";
    const spread = point.low === undefined ? "" : ` (${formatY(point.low)} – ${formatY(point.high ?? point.y)})`;
    return formatY(point.y) + spread;
  };
  const table = () => (
    <DataTable
      caption={title}
      height={height}
      rows={[...new Set(series.flatMap(({ points }) => points.map((point) => point.x)))].sort((a, b) => a - b)}
      columns={[
        { header: xLabel, cell: (x) => formatX(x) },
        ...series.map(({ name, points }) => ({
          header: name,
          numeric: true,
          cell: (x: number) => describe(points.find((point) => point.x === x)),
        })),
      ]}
    />
  );
  return (
    <Figure title={title} table={table} actions={props.actions}>
      <Plot {...props} {...{ formatX, formatY, height }} />
      {series.length > 1 && (
        <ul class="legend row plain-list">
          {series.map(({ name, sense, dashed }, index) => (
            <li key={name}>
              {dashed ? <b style={{ color: senseColour(sense ?? index) }}>╌</b> : <SenseMark index={sense ?? index} />}{" "}
              {name}
            </li>
          ))}
        </ul>
      )}
    </Figure>
  );
}

function Plot(props: LineChartProps & Required<Pick<LineChartProps, "formatX" | "formatY" | "height">>) {
  const { title, xLabel, series, formatX, formatY, yDomain, cursor } = props;
  const frame = useRef<HTMLDivElement>(null);
  const { width, rem } = useSize(frame);
  const height = props.height * rem;
  const all = series.flatMap(({ points }) => points);
  const bottom = height - 2 * rem;
  const y = scaleLinear(yDomain ?? extent(all.flatMap((p) => [p.low ?? p.y, p.high ?? p.y])), [bottom, 0.5 * rem]);
  const yTicks = y.nice(Math.max(2, props.height / 3)).ticks(Math.max(2, props.height / 3));
  const left = (0.6 + 0.43 * Math.max(0, ...yTicks.map((tick) => formatY(tick).length))) * rem;
  const x = scaleLinear(extent(all.map((p) => p.x)), [left, width - 0.75 * rem]);
  const wholeX = all.every((p) => Number.isInteger(p.x));
  const xTicks = x.ticks(width / (4.5 * rem)).filter((tick) => !wholeX || Number.isInteger(tick));
  const path = line<Point>(
    (p) => x(p.x),
    (p) => y(p.y),
  );
  const band = area<Point>(
    (p) => x(p.x),
    (p) => y(p.low ?? p.y),
    (p) => y(p.high ?? p.y),
  );

  const draw = ({ name, points, sense, dashed }: Series, index: number) => {
    const reached = cursor === undefined ? points : points.filter((point) => point.x <= cursor);
    const everyPoint = dashed || points.length > mostMarkedPoints ? [] : points;
    return (
      <g key={name} style={{ color: senseColour(sense ?? index) }} fill="currentColor">
        {points[0]?.low !== undefined && <path d={band(points) ?? ""} opacity="0.15" />}
        <g fill="none" stroke="currentColor" stroke-width="2" stroke-linejoin="round">
          {cursor !== undefined && <path d={path(points) ?? ""} opacity="0.18" />}
          <path d={path(reached) ?? ""} stroke-dasharray={dashed ? "5 4" : undefined} />
        </g>
        {(cursor === undefined ? everyPoint : reached.slice(-1)).map((p) => (
          <path key={p.x} d={senseShape(sense ?? index)} transform={`translate(${x(p.x)} ${y(p.y)}) scale(${rem / 4})`}>
            <title>{`${name}, ${formatX(p.x)}: ${formatY(p.y)}`}</title>
          </path>
        ))}
      </g>
    );
  };
  return (
    <div ref={frame} class="plot" style={{ height: `${props.height}rem` }}>
      {width > 0 && all.length > 0 && (
        <svg width={width} height={height} role="img" aria-label={title}>
          <g style={{ fill: "var(--muted)" }} text-anchor="middle">
            {yTicks.map((tick) => (
              <g key={tick} transform={`translate(0 ${y(tick)})`}>
                <line x1={left} x2={width} style={{ stroke: "var(--line)" }} />
                <text x={left - 6} dy="0.32em" text-anchor="end">
                  {formatY(tick)}
                </text>
              </g>
            ))}
            {xTicks.map((tick) => (
              <text key={tick} x={x(tick)} y={bottom + 0.95 * rem}>
                {formatX(tick)}
              </text>
            ))}
            <text x={(left + width) / 2} y={height - 0.2 * rem}>
              {xLabel}
            </text>
          </g>
          {series.map(draw)}
        </svg>
      )}
    </div>
  );
}
