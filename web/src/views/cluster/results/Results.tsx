import { t } from "../../../i18n";
import { Hideable } from "../../../keep";
import { hiddenControls } from "../../../keep/Hideable";
import { formatCount, type Option, Tabs } from "../../../ui";
import { hasResult, leftOutCount, run, type Tab, tab } from "../state";
import { ExportMenu } from "./ExportMenu";
import { LeftOutList } from "./LeftOutList";
import { Scores } from "./Scores";
import { ListMenu, SentenceList } from "./SentenceList";
import { VocabularyList } from "./VocabularyList";
import "./results.css";

/** The lists under the picture. */
export function Results() {
  const leftOut = formatCount(leftOutCount.value);
  const offered: (Option<Tab> | false)[] = [
    { value: "sentences", label: t("Sentences", "Frases") },
    { value: "unsure", label: t("Least certain", "Menos seguras") },
    { value: "vocabulary", label: t("Vocabulary", "Vocabulario") },
    !hiddenControls.value.includes("scores") && { value: "scores", label: t("Scores", "Aciertos") },
    leftOutCount.value > 0 && { value: "leftOut", label: t(`Left out (${leftOut})`, `Fuera (${leftOut})`) },
  ];
  const options = offered.filter((option) => option !== false);
  const chosen = options.some(({ value }) => value === tab.value) ? tab.value : "sentences";
  // When nothing could be clustered, the sentences that were left out are the explanation.
  const current = chosen === "sentences" && run.problem.value && leftOutCount.value > 0 ? "leftOut" : chosen;
  const actions = hasResult.value && (
    <div class="cluster-list-tools">
      {current === "sentences" && <ListMenu />}
      <Hideable id="export">
        <ExportMenu />
      </Hideable>
    </div>
  );
  return (
    <section class="card cluster-results">
      <Tabs
        label={t("Results", "Resultados")}
        value={current}
        onChange={(next) => (tab.value = next)}
        {...{ options, actions }}
      >
        {current === "sentences" && <SentenceList />}
        {current === "unsure" && <SentenceList leastCertain />}
        {current === "vocabulary" && <VocabularyList />}
        {current === "scores" && <Scores />}
        {current === "leftOut" && <LeftOutList />}
      </Tabs>
    </section>
  );
}
