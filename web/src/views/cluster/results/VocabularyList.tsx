import { useState } from "preact/hooks";
import { say, t } from "../../../i18n";
import { formatCount, sentenceCount, TextField, VirtualList, wordCount } from "../../../ui";
import { selectedWord, toggleWord, vocabulary } from "../state";
import { partName } from "../wording";

/** Every word that WordNet offers as evidence, with what brought it in. */
export function VocabularyList() {
  const [search, setSearch] = useState("");
  if (!vocabulary.value || vocabulary.problem) return null;
  const { words, switches, seen } = vocabulary.value;
  const found = words.filter(({ word }) => word.includes(search.trim().toLowerCase()));
  const sourceName = (name: string) => {
    const title = switches.find((each) => each.name === name)?.title;
    return partName(name) ?? (title ? say(title) : name);
  };
  return (
    <>
      <div class="cluster-narrowing small">
        <span class="muted">
          {t(
            `${wordCount(words.length)} from WordNet, ${formatCount(seen)} found in the sentences`,
            `${wordCount(words.length)} de WordNet, ${formatCount(seen)} presentes en las frases`,
          )}
        </span>
        <TextField
          hideLabel
          label={t("Find a word", "Buscar una palabra")}
          placeholder={t("Find", "Buscar")}
          value={search}
          onChange={setSearch}
        />
      </div>
      <VirtualList
        label={t("Words of the vocabulary", "Palabras del vocabulario")}
        count={found.length}
        rowHeight={1.75}
        selected={found.findIndex(({ key }) => key === selectedWord.value)}
        onSelect={(index) => toggleWord(found[index]?.key ?? "")}
      >
        {(index) => {
          const { word = "", via = [], sentences = 0 } = found[index] ?? {};
          return (
            <div class="sentence-row">
              <span class="cluster-vocabulary-word sentence truncate">{word}</span>
              <span class="grow truncate muted small">{via.map(sourceName).join(", ")}</span>
              <span class="sentence-note numeric">
                {sentences > 0 ? sentenceCount(sentences) : t("not used", "no aparece")}
              </span>
            </div>
          );
        }}
      </VirtualList>
    </>
  );
}
