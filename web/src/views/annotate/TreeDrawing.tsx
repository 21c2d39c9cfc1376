import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { RefObject } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { TagNode, TagTree } from "../../engine/api.gen";
import { t } from "../../i18n";
import type { NodeState, Stage } from "./stages";

const [COLUMN, ROW, BOX_WIDTH, BOX_HEIGHT, LINE, MARGIN] = [100, 41, 90, 29, 12, 12];
const LETTERS_A_LINE = 14;
const UNITS_A_REM = 16;

/** A mark, or the context nouns that leave the tree below one. */
interface Item {
  at: number;
  node: TagNode;
  hanging?: string[];
}

function childrenOf(tree: TagTree, { at, node, hanging }: Item): Item[] {
  if (hanging) return [];
  const below = tree.nodes.flatMap((child, place) => (child.parent === at ? [{ at: place, node: child }] : []));
  const leaving = node.nouns.filter((noun) => !below.some((child) => child.node.nouns.includes(noun)));
  return leaving.length > 0 ? [...below, { at, node, hanging: leaving }] : below;
}

const clip = (line: string) => (line.length > LETTERS_A_LINE + 1 ? `${line.slice(0, LETTERS_A_LINE)}…` : line);

function twoLines(name: string): string[] {
  const cut = name.lastIndexOf(" ", LETTERS_A_LINE) > 0 ? name.lastIndexOf(" ", LETTERS_A_LINE) : name.indexOf(" ");
  return (name.length <= LETTERS_A_LINE || cut < 0 ? [name] : [name.slice(0, cut), name.slice(cut + 1)]).map(clip);
}

function linesOf(tree: TagTree, { node, hanging }: Item): string[] {
  if (hanging)
    return hanging.length <= 3 ? hanging.map(clip) : [...hanging.slice(0, 2).map(clip), `+${hanging.length - 2}`];
  const hint = tree.senses.find(({ number }) => number === node.sense)?.hint;
  return hint ? [`${clip(tree.lemma)} #${node.sense}`, clip(hint)] : twoLines(node.name);
}

function Label({ lines }: { lines: string[] }) {
  return lines.map((line, at) => (
    <text key={at} y={(at - (lines.length - 1) / 2) * LINE}>
      {line}
    </text>
  ));
}

interface Props {
  svg: RefObject<SVGSVGElement | null>;
  tree: TagTree;
  states: NodeState[];
  stage: Stage;
}

export function TreeDrawing({ svg, tree, states, stage }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const points = useMemo(() => {
    const root = hierarchy<Item>({ at: 0, node: tree.nodes[0] as TagNode }, (item) => childrenOf(tree, item));
    return tidyTree<Item>()
      .nodeSize([COLUMN, ROW])
      .separation(() => 1)(root)
      .descendants();
  }, [tree]);
  const left = Math.min(...points.map(({ x }) => x)) - COLUMN / 2 - MARGIN;
  const width = Math.max(...points.map(({ x }) => x)) + COLUMN / 2 + MARGIN - left;
  const height = Math.max(...points.map(({ y }) => y)) + ROW + MARGIN;
  const weighed = stage.kind === "level" ? [...stage.step.kept, ...stage.step.dropped] : [];
  const isCurrent = ({ at, node }: Item) =>
    stage.kind === "ruling"
      ? states[at] !== "out" && stage.ruling.scores.some(({ sense }) => sense === node.sense)
      : weighed.includes(at);
  const tip = points.findLast(({ data }) => !data.hanging && states[data.at] === "kept")?.x ?? 0;
  useEffect(() => {
    const box = frame.current;
    box?.scrollTo({ left: ((tip - left) / width) * box.scrollWidth - box.clientWidth / 2 });
  }, [tip, left, width]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={frame} class="marks-frame" tabIndex={0}>
      <svg
        ref={svg}
        role="img"
        aria-label={t(`The hypernym tree of ${tree.lemma}`, `El árbol de hiperónimos de ${tree.lemma}`)}
        viewBox={`${left} ${-ROW / 2 - MARGIN / 2} ${width} ${height}`}
        style={{ maxWidth: `${width / UNITS_A_REM}rem`, minWidth: `${(0.85 * width) / UNITS_A_REM}rem` }}
      >
        {points.map(
          ({ x, y, parent, data }, key) =>
            parent && (
              <path
                key={key}
                class={`marks-link ${data.hanging ? "is-hanging" : `is-${states[data.at]}`}`}
                d={`M${parent.x},${parent.y + BOX_HEIGHT / 2}V${y - ROW / 2}H${x}V${y - BOX_HEIGHT / 2}`}
              />
            ),
        )}
        {points.map(({ x, y, data }, key) => {
          const state = states[data.at];
          if (data.hanging) {
            return (
              <g key={key} class="marks-nouns" transform={`translate(${x},${y})`}>
                <title>{data.hanging.join(", ")}</title>
                <Label lines={linesOf(tree, data)} />
              </g>
            );
          }
          const { node } = data;
          return (
            <g
              key={key}
              class={`marks-node is-${state}${node.sense ? " is-sense" : ""}${isCurrent(data) ? " is-current" : ""}`}
              transform={`translate(${x},${y})`}
            >
              <title>{`${node.name}: ${node.definition}`}</title>
              <rect
                x={-BOX_WIDTH / 2}
                y={-BOX_HEIGHT / 2}
                width={BOX_WIDTH}
                height={BOX_HEIGHT}
                rx={node.sense ? 12 : 4}
              />
              <Label lines={linesOf(tree, data)} />
              {(state === "kept" || state === "dropped") && (
                <g class="marks-count" transform={`translate(${BOX_WIDTH / 2 - 2},${2 - BOX_HEIGHT / 2})`}>
                  <circle r={7.5} />
                  <text>{node.count}</text>
                </g>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
