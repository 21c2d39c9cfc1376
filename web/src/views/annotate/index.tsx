import { useEffect } from "preact/hooks";
import { markFirstResult } from "../../engine";
import { t } from "../../i18n";
import { Hideable } from "../../keep";
import { Card, Page } from "../../ui";
import { MarksTree } from "./MarksTree";
import { MethodStep } from "./MethodStep";
import { describeMethod, quoted } from "./names";
import { page, selected, wordRequest } from "./results";
import { TextCard } from "./TextCard";
import { TextStep } from "./TextStep";
import { WordCard } from "./WordCard";
import { method } from "./work";
import "./annotate.css";

function TreeCard() {
  const [word, request] = [selected.value, wordRequest.value];
  if (!request || word?.pos !== "n" || !word.known) return null;
  return (
    <Card class="annotate-tree" title={`${describeMethod("marks").name}: ${quoted(word.lemma)}`}>
      <MarksTree request={request} />
    </Card>
  );
}

export default function Annotate() {
  const hasResult = page.value !== undefined;
  useEffect(() => {
    if (hasResult) markFirstResult();
  }, [hasResult]);
  const treeFirst = method.value === "marks";
  return (
    <Page
      title={t("Annotate", "Anotar")}
      lead={t(
        "A sense for every word of a text. Select a word to see why, or to put it right.",
        "Un sentido para cada palabra de un texto. Elige una palabra para ver por qué, o para corregirla.",
      )}
      side={
        <>
          <Hideable id="sentences">
            <TextStep />
          </Hideable>
          <Hideable id="method">
            <MethodStep />
          </Hideable>
        </>
      }
    >
      <div class={treeFirst ? "annotate-results tree-first" : "annotate-results"}>
        <TextCard />
        {treeFirst && <TreeCard />}
        <WordCard />
        {!treeFirst && <TreeCard />}
      </div>
    </Page>
  );
}
