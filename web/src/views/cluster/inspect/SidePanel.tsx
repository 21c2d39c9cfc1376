import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { Card } from "../../../ui";
import { Methods } from "../Methods";
import { hasResult, lastPicked, selectedSentence, selectedWord } from "../state";
import { ClusterWords } from "./ClusterWords";
import { Outcome } from "./Outcome";
import { SentenceInspector } from "./SentenceInspector";
import { WordInspector } from "./WordInspector";
import "./inspect.css";

function inspected(): ComponentChildren {
  const sentence = selectedSentence.value;
  if (selectedWord.value !== undefined && (lastPicked.value === "word" || sentence === undefined)) {
    return <WordInspector />;
  }
  return sentence === undefined ? <Outcome /> : <SentenceInspector />;
}

/** The selection explained or, without one, how the run is going. Under it, the clusters' words. */
export function SidePanel() {
  return (
    <div class="cluster-side">
      {hasResult.value ? (
        <>
          {inspected()}
          <ClusterWords />
        </>
      ) : (
        <Card class="grow" title={t("How it works", "Cómo funciona")}>
          <Methods />
        </Card>
      )}
    </div>
  );
}
