import type { ClassifyWordRequest, ClassifyWordResult } from "../../engine/api.gen";
import { t } from "../../i18n";
import { Card, quoted, TextField } from "../../ui";
import { HowToRead } from "./HowToRead";
import { Why } from "./Why";
import { typed } from "./work";

/** Until something is typed, it shows the first tested sentence. */
export function TryCard({ of, word }: { of: ClassifyWordRequest; word: ClassifyWordResult }) {
  const draft = new Map(typed.value).get(word.word) ?? "";
  const text = draft.trim();
  return (
    <Card class="train-try">
      <TextField
        label={t("Try a new sentence", "Prueba una frase nueva")}
        placeholder={t(`Type a sentence with ${quoted(word.word)}`, `Escribe una frase con ${quoted(word.word)}`)}
        value={draft}
        onChange={(sentence) => {
          typed.value = [...new Map(typed.value).set(word.word, sentence)];
        }}
      />
      {!text && word.tested > 0 && (
        <p class="muted small">
          {t(
            "Until you type, here is the first tested sentence:",
            "Mientras no escribas, esta es la primera frase probada:",
          )}
        </p>
      )}
      {(text || word.tested > 0) && <Why request={text ? { of, text } : { of, row: 0 }} />}
      <HowToRead />
    </Card>
  );
}
