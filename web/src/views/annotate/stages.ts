import type { TagRuling, TagStep, TagTree } from "../../engine/api.gen";

/** One thing to show while stepping through the method. */
export type Stage =
  { kind: "level"; level: number; step: TagStep } | { kind: "ruling"; ruling: TagRuling } | { kind: "outcome" };

export const stagesOf = (tree: TagTree): Stage[] => [
  ...tree.steps.map((step, level) => ({ kind: "level", level, step }) as const),
  ...tree.rulings.map((ruling) => ({ kind: "ruling", ruling }) as const),
  { kind: "outcome" },
];

export type NodeState = "waiting" | "kept" | "dropped" | "out";

/** A mark that was kept earlier goes too once nothing below it stands. */
function dropDeadEnds(tree: TagTree, states: NodeState[], { kept }: TagStep) {
  const standing = new Set(kept);
  for (const at of standing) standing.add(tree.nodes[at]?.parent ?? -1);
  states.forEach((state, at) => {
    if (state === "kept" && !standing.has(at)) states[at] = "dropped";
  });
}

/** The state of each node once the given stages have happened. */
export function statesAt(tree: TagTree, stages: Stage[]): NodeState[] {
  const states = tree.nodes.map((): NodeState => "waiting");
  const leave = (senses: number[], isFinal: boolean) =>
    tree.nodes.forEach(({ sense }, at) => {
      if (!sense || states[at] === "out" || states[at] === "dropped") return;
      if (senses.includes(sense)) states[at] = isFinal ? "kept" : (states[at] ?? "waiting");
      else states[at] = "dropped";
    });
  for (const stage of stages) {
    if (stage.kind === "level") {
      for (const at of stage.step.kept) states[at] = "kept";
      for (const at of stage.step.dropped) states[at] = "dropped";
      tree.nodes.forEach(({ parent }, at) => {
        if (states[parent] === "dropped" || states[parent] === "out") states[at] = "out";
      });
      dropDeadEnds(tree, states, stage.step);
    } else {
      leave(stage.kind === "ruling" ? stage.ruling.left : tree.left, stage.kind === "outcome");
    }
  }
  if (stages.at(-1)?.kind === "outcome") {
    // Children follow their parents, so going backwards lights each surviving path up to the root.
    for (let at = states.length - 1; at > 0; at--) {
      const parent = tree.nodes[at]?.parent ?? 0;
      if (states[at] === "kept" && states[parent] === "waiting") states[parent] = "kept";
    }
  }
  return states;
}
