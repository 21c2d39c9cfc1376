import type { ComponentChildren } from "preact";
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
  return sentence === undefined ? <Outcome /> : <SentenceInspector sentence={sentence} />;
}

/** The selection explained or, without one, how the run is going. Under it, the clusters' words. */
export function SidePanel() {
  return (
    <div class="cluster-side">
      {hasResult.value && inspected()}
      <ClusterWords />
    </div>
  );
}
