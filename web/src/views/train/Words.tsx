import type { ClassifyWordResult } from "../../engine/api.gen";
import { TableExport } from "../../export";
import { t } from "../../i18n";
import { FactsTable, formatCount, formatPercent, posName, Select } from "../../ui";
import { baselineName } from "./names";
import { chosenWord } from "./work";

interface Props {
  words: ClassifyWordResult[];
}

const nameOf = ({ word, pos }: ClassifyWordResult) => `${word} (${posName(pos)})`;

export function WordPicker({ words, word }: Props & { word: number }) {
  return (
    <Select
      inline
      label={t("Word to look into", "Palabra que examinar")}
      value={word}
      options={words.map((each, value) => ({ value, label: nameOf(each) }))}
      onChange={(chosen) => {
        chosenWord.value = chosen;
      }}
    />
  );
}

export function WordTable({ words }: Props) {
  const facts = {
    caption: t("Accuracy on each word", "Acierto en cada palabra"),
    header: [
      t("Word", "Palabra"),
      t("Trained on", "Entrenamiento"),
      t("Tested on", "Prueba"),
      t("Accuracy", "Acierto"),
      baselineName(),
    ],
    rows: words.map((word) => [
      nameOf(word),
      ...[word.training, word.tested].map(formatCount),
      ...[word.scores.recall, word.scores.baseline].map((share) => (word.scores.total ? formatPercent(share, 1) : "—")),
    ]),
  };
  return (
    <div class="stack">
      <div class="row heading">
        <h2>{facts.caption}</h2>
        <TableExport name="words" table={() => facts} />
      </div>
      <FactsTable facts={facts} height={26} />
    </div>
  );
}
