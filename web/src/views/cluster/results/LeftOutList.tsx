import { useState } from "preact/hooks";
import { useCall } from "../../../engine";
import { say, t } from "../../../i18n";
import { Hideable } from "../../../keep";
import { Button, VirtualList } from "../../../ui";
import { SentenceLine } from "../SentenceRow";
import { target } from "../state";
import { update } from "../work";

/** The sentences that take no part, each with its reason. */
export function LeftOutList() {
  const [range, setRange] = useState({ from: 0, count: 20 });
  const page = useCall("cluster.leftOut", () => target.request && { run: target.request, ...range });
  if (!page.value) return null;
  return (
    <>
      {target.value?.otherPos !== 0 && (
        <Hideable id="settings">
          <div class="cluster-narrowing small">
            <span>
              {t("Some use the word as another part of speech.", "Algunas usan la palabra con otra categoría.")}
            </span>
            <Button small kind="link" onClick={() => update({ keepOtherPos: true })}>
              {t("Cluster them too", "Agruparlas también")}
            </Button>
          </div>
        </Hideable>
      )}
      <VirtualList
        label={t("Sentences left out", "Frases que quedan fuera")}
        count={page.value.total}
        rowHeight={1.75}
        onRange={(from, to) => setRange({ from, count: to - from })}
      >
        {(index) => {
          const row = page.value?.rows[index - (page.request?.from ?? 0)];
          return (
            row && (
              <div class="sentence-row">
                <SentenceLine pieces={row.pieces} lang={target.value?.language} />
                <span class="sentence-note reason truncate" title={say(row.reason)}>
                  {say(row.reason)}
                </span>
              </div>
            )
          );
        }}
      </VirtualList>
    </>
  );
}
