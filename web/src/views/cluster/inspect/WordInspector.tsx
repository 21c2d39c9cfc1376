import type { ClusterOrigin } from "../../../engine/api.gen";
import { say, t } from "../../../i18n";
import { BarList, formatPercent, ProblemMessage, sentenceCount } from "../../../ui";
import { run, selectedWord, wordDetail } from "../state";
import { partName } from "../wording";
import { Inspector } from "./Inspector";

function Origin({ origin: { sense, relation, relationTitle, part, synset } }: { origin: ClusterOrigin }) {
  const path = [sense, relation && say(relationTitle).toLowerCase(), partName(part)].filter(Boolean);
  return (
    <li class="cluster-origin" title={synset.id}>
      <div class="muted">{path.join(" → ")}</div>
      {synset.id && (
        <div>
          <strong>{synset.words.join(", ")}</strong>: {synset.gloss}
          {part === "examples" && <em> “{synset.examples.join("”, “")}”</em>}
        </div>
      )}
    </li>
  );
}

/** What each cluster has learned of a word, and the synsets and relations that brought it in. */
export function WordInspector() {
  const detail = wordDetail.problem ? undefined : wordDetail.value;
  const clusters = run.shown.value?.result.clusters ?? [];
  const learned = t("How likely it is in each cluster (θ)", "Su probabilidad en cada grupo (θ)");
  const title = detail && (
    <>
      <span class="sentence">{detail.word}</span>{" "}
      <span class="muted small">{sentenceCount(detail.sentences.length)}</span>
    </>
  );
  return (
    <Inspector title={title ?? selectedWord.value} onClose={() => (selectedWord.value = undefined)}>
      <ProblemMessage problem={wordDetail.problem} onRetry={wordDetail.retry} />
      {detail && detail.probabilities.length > 0 && (
        <div>
          <h3 class="small">{learned}</h3>
          <BarList
            caption={learned}
            format={(value) => formatPercent(value, 1)}
            bars={detail.probabilities.map((value, sense) => ({ label: clusters[sense]?.name, value, sense }))}
          />
        </div>
      )}
      {detail && (
        <div class="stack tight small">
          <h3 class="small">{t("Where it comes from", "De dónde viene")}</h3>
          {detail.origins.length === 0 && (
            <p>{t("From the sentences themselves, not from WordNet.", "De las propias frases, no de WordNet.")}</p>
          )}
          <ul class="plain-list stack tight">
            {detail.origins.map((origin, index) => (
              <Origin key={index} origin={origin} />
            ))}
          </ul>
        </div>
      )}
    </Inspector>
  );
}
