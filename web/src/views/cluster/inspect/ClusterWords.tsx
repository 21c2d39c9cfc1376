import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { Hideable } from "../../../keep";
import { BarList, formatPercent, IconButton, SenseMark, senseColour } from "../../../ui";
import { editingSenses, explanation, filter, run, selectedWord, toggleCluster, toggleWord } from "../state";
import { methodName } from "../wording";
import { comparing } from "../work";

/** For each cluster, how common it is and the words that set it apart. */
export function ClusterWords() {
  const shown = run.shown.value;
  const longest = Math.max(0, ...(shown?.frame.topWords.flat().map(({ score }) => score) ?? []));
  const row = explanation.value?.row;
  const inSentence = new Set(row?.pieces.map(({ key }) => key));
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const block = list.current?.children[row?.cluster ?? 0];
    if (block instanceof HTMLElement) list.current?.scrollTo({ top: block.offsetTop });
  }, [row?.sentence]);
  return (
    <section class="card cluster-words">
      <h2>
        {t("Words that mark each cluster", "Palabras que marcan cada grupo")}
        {shown && comparing.value && ` (${methodName(shown.result.method)})`}
      </h2>
      <Hideable id="senses">
        <IconButton
          small
          class="cluster-rename"
          icon="edit"
          label={t("Rename the senses", "Cambiar el nombre de los sentidos")}
          onClick={() => (editingSenses.value = true)}
        />
      </Hideable>
      <p class="muted cluster-words-key">
        {t("Bar: how typical. Figure: how likely there (θ).", "Barra: lo típica que es. Cifra: su probabilidad (θ).")}
      </p>
      <div ref={list} class="cluster-words-list scroll-hint">
        {shown?.result.clusters.map(({ key, name, gloss }, k) => (
          <div key={key}>
            <button
              type="button"
              class="cluster-name"
              style={{ "--lit": senseColour(k) }}
              title={gloss}
              aria-pressed={filter.value.cluster === k}
              onClick={() => toggleCluster(k)}
            >
              <SenseMark index={k} />
              <span class="grow truncate">{name}</span>
              <span class="numeric" title={t("How common this sense is (α)", "Frecuencia de este sentido (α)")}>
                {formatPercent(shown.frame.alpha[k] ?? 0)} (α)
              </span>
            </button>
            <BarList
              caption={t(`Words of “${name}”`, `Palabras de «${name}»`)}
              max={longest}
              bars={(shown.frame.topWords[k] ?? []).map(({ key, word, score, probability }) => ({
                key,
                label: word,
                value: Math.max(0, score),
                text: formatPercent(probability, probability < 0.01 ? 1 : 0),
                sense: k,
                selected: selectedWord.value === undefined ? inSentence.has(key) : key === selectedWord.value,
              }))}
              onPick={({ key }) => toggleWord(key)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
