import { t } from "../../i18n";
import { methodTitle } from "./wording";

/** What the two methods do, for someone who has not read the paper. */
export function Methods() {
  return (
    <div class="stack small">
      <p>
        {t(
          "Both methods group sentences by the words around the target, with no labels. They repeat two steps (EM): place the sentences, then relearn each cluster’s words.",
          "Los dos métodos agrupan las frases por las palabras que rodean a la palabra objetivo, sin etiquetas. Repiten dos pasos (EM): colocar las frases y reaprender las palabras de cada grupo.",
        )}
      </p>
      <p>
        <strong>{methodTitle("paper")}.</strong>{" "}
        {t(
          "Hristea and Popescu start at random, and count only the words that WordNet links to the senses. It is simple to follow, and needs many sentences.",
          "Hristea y Popescu empiezan al azar y solo cuentan las palabras que WordNet relaciona con los sentidos. Es fácil de seguir y necesita muchas frases.",
        )}
      </p>
      <p>
        <strong>{methodTitle("guided")}.</strong>{" "}
        {t(
          "Each cluster starts from a sense, and word vectors tell it that “creek” is like “river”. A dozen sentences are enough.",
          "Cada grupo parte de un sentido, y los vectores de palabras le dicen que «arroyo» se parece a «río». Basta con una docena de frases.",
        )}
      </p>
    </div>
  );
}
