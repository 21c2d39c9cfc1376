import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import type { ComponentChildren, Ref } from "preact";
import { useRef } from "preact/hooks";
import type { TextTable } from "../export";
import { Figure } from "./Figure";
import { formatCount, formatNumber } from "./format";
import { senseColour, senseShape } from "./SenseMark";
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
  /** The name of an exported file; by default the title. */
  name?: string;
  xLabel: string;
  /** The technical name of what is plotted, written under the chart. */
  yLabel?: string;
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
  const svg = useRef<SVGSVGElement>(null);
  const facts = (): TextTable => {
    const columns = series.map(({ points }) => new Map(points.map((point) => [point.x, point])));
    const xs = [...new Set(columns.flatMap((column) => [...column.keys()]))].sort((a, b) => a - b);
    const cells = (x: number) => columns.map((column) => describe(column.get(x)));
    const header = [xLabel, ...series.map(({ name }) => name)];
    return { caption: title, header, rows: xs.map((x) => [formatX(x), ...cells(x)]) };
  };
  return (
    <Figure
      title={title}
      name={props.name ?? title}
      svg={() => svg.current}
      facts={facts}
      height={height}
      actions={props.actions}
    >
      <Plot {...props} {...{ formatX, formatY, height, svg }} />
    </Figure>
  );
}

interface PlotProps extends LineChartProps {
  formatX: (x: number) => string;
  formatY: (y: number) => string;
  height: number;
  svg: Ref<SVGSVGElement>;
}

/** Lays the series' names out in lines. They are part of the drawing, so that an exported one has them. */
function layOutLegend(series: readonly Series[], width: number, rem: number) {
  let [x, line] = [0, 0];
  return (series.length > 1 ? series : []).map(({ name }) => {
    const length = (2.5 + 0.4 * name.length) * rem;
    if (x > 0 && x + length > width) [x, line] = [0, line + 1];
    x += length;
    return { x: x - length, y: (line + 0.8) * 1.2 * rem };
  });
}

function Plot(props: PlotProps) {
  const { title, xLabel, yLabel, series, formatX, formatY, yDomain, cursor } = props;
  const frame = useRef<HTMLDivElement>(null);
  const { width, rem } = useSize(frame);
  const height = props.height * rem;
  const legend = layOutLegend(series, width, rem);
  const fullHeight = height + (legend.at(-1)?.y ?? -0.5 * rem) + 0.5 * rem;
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
    const key = legend[index];
    const dashes = dashed ? "5 4" : undefined;
    const everyPoint = dashed || points.length > mostMarkedPoints ? [] : points;
    return (
      <g
        key={name}
        style={{ color: series.length > 1 ? senseColour(sense ?? index) : "var(--accent)" }}
        fill="currentColor"
      >
        {points[0]?.low !== undefined && <path d={band(points) ?? ""} opacity="0.15" />}
        <g fill="none" stroke="currentColor" stroke-width="2" stroke-linejoin="round">
          {cursor !== undefined && <path d={path(points) ?? ""} opacity="0.18" />}
          <path d={path(reached) ?? ""} stroke-dasharray={dashes} />
        </g>
        {(cursor === undefined ? everyPoint : reached.slice(-1)).map((p) => (
          <path key={p.x} d={senseShape(sense ?? index)} transform={`translate(${x(p.x)} ${y(p.y)}) scale(${rem / 4})`}>
            <title>{`${name}, ${formatX(p.x)}: ${formatY(p.y)}`}</title>
          </path>
        ))}
        {key && (
          <g transform={`translate(${key.x} ${height + key.y})`}>
            <path d={`M0 0h${1.2 * rem}`} stroke="currentColor" stroke-width="2" stroke-dasharray={dashes} />
            {!dashed && <path d={senseShape(sense ?? index)} transform={`translate(${0.6 * rem}) scale(${rem / 4})`} />}
            <text x={1.5 * rem} dy="0.32em" style={{ fill: "var(--ink)" }}>
              {name}
            </text>
          </g>
        )}
      </g>
    );
  };
  return (
    <div ref={frame} class="plot" style={{ height: `${fullHeight}px` }}>
      {width > 0 && all.length > 0 && (
        <svg ref={props.svg} width={width} height={fullHeight} role="img" aria-label={title}>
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
            {yLabel && (
              <text y={height - 0.2 * rem} text-anchor="start">
                ↑ {yLabel}
              </text>
            )}
            <text
              x={yLabel ? width : (left + width) / 2}
              y={height - 0.2 * rem}
              text-anchor={yLabel ? "end" : "middle"}
            >
              {xLabel}
            </text>
          </g>
          {series.map(draw)}
        </svg>
      )}
    </div>
  );
}
