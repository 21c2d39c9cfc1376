import * as v from "valibot";
import { t } from "../../i18n";
import { kept } from "../../keep";

export const kinds = ["paper", "relations", "window", "k"] as const;
export type Kind = (typeof kinds)[number];

export const kind = kept("experiments.kind", v.picklist(kinds), "paper");
export const method = kept("experiments.method", v.picklist(["paper", "guided"]), "paper");

/** The paper's tables run both methods, and only the paper's method has a K. */
export const hasMethodChoice = (of: Kind) => of === "relations" || of === "window";

export const isSweep = (of: Kind) => of === "window" || of === "k";

/** What an experiment is called, what it asks, and what its rows are. */
export const wordsFor = (of: Kind) =>
  ({
    paper: {
      title: t("The paper’s tables", "Las tablas del artículo"),
      question: t(
        "Do WordNet’s words beat all words, or the words next door?",
        "¿Son mejores las palabras de WordNet que todas, o que las vecinas?",
      ),
      rows: t("Method", "Método"),
    },
    relations: {
      title: t("Leave one out", "Quitar una fuente"),
      question: t("Which relation matters most?", "¿Qué relación importa más?"),
      rows: t("Vocabulary", "Vocabulario"),
    },
    window: {
      title: t("Sweep the window", "Variar la ventana"),
      question: t("How much context helps?", "¿Cuánto contexto ayuda?"),
      rows: t("Content words on each side", "Palabras de contenido a cada lado"),
    },
    k: {
      title: t("Sweep K", "Variar K"),
      question: t("How many clusters do the sentences support?", "¿Cuántos grupos admiten las frases?"),
      rows: t("Clusters (K)", "Grupos (K)"),
    },
  })[of];
