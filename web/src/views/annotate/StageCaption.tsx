import type { TagRuling, TagScore, TagStep, TagTree } from "../../engine/api.gen";
import { t } from "../../i18n";
import { formatNumber, quoted } from "../../ui";
import { describeRule } from "./names";
import type { Stage } from "./stages";

const numbers = (senses: number[]) => senses.map((sense) => `#${sense}`).join(", ");

const senseLeft = (left: number[]) =>
  left.length === 1
    ? t(`Only ${numbers(left)} is left.`, `Solo queda el ${numbers(left)}.`)
    : t(`${left.length} senses are left.`, `Quedan ${left.length} sentidos.`);

function weighing(tree: TagTree, { kept, dropped }: TagStep): string {
  const describe = (places: number[]) =>
    places
      .flatMap((at) => tree.nodes[at] ?? [])
      .map(
        ({ name, sense, nouns }) =>
          `${sense ? `${tree.lemma} #${sense}` : quoted(name)} (${t("it holds", "contiene")} ${[tree.lemma, ...nouns].join(", ")})`,
      )
      .join("; ");
  const keeping = t(`Keeps ${describe(kept)}.`, `Conserva ${describe(kept)}.`);
  return dropped.length > 0 ? keeping + t(` Drops ${describe(dropped)}.`, ` Descarta ${describe(dropped)}.`) : keeping;
}

const MOST_HITS = 6;

function hitList({ hits }: TagScore, rule: string): string {
  const link = rule === "common-mark" ? t("below", "bajo") : t("in", "en");
  const place = (name: string) =>
    rule === "definition"
      ? t("its gloss", "su glosa")
      : rule.startsWith("gloss")
        ? t(`the gloss of ${quoted(name)}`, `la glosa de ${quoted(name)}`)
        : quoted(name);
  const listed = hits.slice(0, MOST_HITS).map((hit) => `${quoted(hit.noun)} ${link} ${place(hit.in)}`);
  return listed.join(", ") + (hits.length > MOST_HITS ? "…" : "");
}

function Scores({ ruling: { rule, scores, left } }: { ruling: TagRuling }) {
  const scored = scores.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);
  if (scored.length === 0)
    return <p>{t("It finds none, so nothing changes.", "No encuentra ninguno, así que nada cambia.")}</p>;
  return (
    <ul class="marks-scores">
      {scored.map((score) => (
        <li key={score.sense} class={left.includes(score.sense) ? undefined : "muted"}>
          #{score.sense} {t("scores", "suma")} {formatNumber(score.value, Number.isInteger(score.value) ? 0 : 2)}:{" "}
          {hitList(score, rule)}
        </li>
      ))}
    </ul>
  );
}

function Outcome({ tree }: { tree: TagTree }) {
  const sense = tree.senses.find(({ number }) => number === tree.left[0]);
  const answer = (
    <>
      <strong>
        {tree.lemma} #{sense?.number}
      </strong>
      , <span lang="en">{sense?.definition}</span>.
    </>
  );
  if (tree.senses.length === 1) {
    return (
      <p>
        {t("There is only one sense, so nothing to decide: ", "Solo hay un sentido, así que no hay nada que decidir: ")}
        {answer}
      </p>
    );
  }
  if (tree.left.length > 1) {
    const cause =
      tree.nouns.length === 0
        ? t(
            "No other noun shares its sentence, so all its senses stay.",
            "No hay otro sustantivo en su frase, así que quedan todos sus sentidos.",
          )
        : t(`No rule could tell ${numbers(tree.left)} apart.`, `Ninguna regla distingue entre ${numbers(tree.left)}.`);
    return (
      <p>
        <strong>{t("Tied.", "Empate.")}</strong> {cause} {t("The commonest is taken: ", "Se toma el más común: ")}
        {answer}
      </p>
    );
  }
  const [ruling, step] = [tree.rulings.at(-1), tree.steps.at(-1)];
  const { name } = describeRule(tree.rule);
  return (
    <>
      <p>
        {ruling
          ? t(`The ${name} heuristic decided: `, `Decidió la heurística ${name}: `)
          : t(
              `The walk down the tree decided, at level ${tree.steps.length}: `,
              `Decidió el descenso, en el nivel ${tree.steps.length}: `,
            )}
        {answer}
      </p>
      {ruling ? <Scores ruling={ruling} /> : step && <p class="muted">{weighing(tree, step)}</p>}
    </>
  );
}

/** Says in words what happens at a stage. */
export function StageCaption({ tree, stage }: { tree: TagTree; stage: Stage }) {
  if (stage.kind === "outcome") return <Outcome tree={tree} />;
  if (stage.kind === "level") {
    return (
      <p>
        <strong>{t(`Level ${stage.level + 1}.`, `Nivel ${stage.level + 1}.`)}</strong> {weighing(tree, stage.step)}{" "}
        {senseLeft(stage.step.left)}
      </p>
    );
  }
  const { name, about } = describeRule(stage.ruling.rule);
  return (
    <>
      <p>
        <strong>{t(`The ${name} heuristic`, `La heurística ${name}`)}</strong> {about}. {senseLeft(stage.ruling.left)}
      </p>
      <Scores ruling={stage.ruling} />
    </>
  );
}
