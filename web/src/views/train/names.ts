import { t } from "../../i18n";

export const methods = ["best", "alicante", "maxent"] as const;

export type Method = (typeof methods)[number];

export function methodName(method: string): string {
  const names: Record<string, string> = {
    best: t("Best", "Mejor"),
    alicante: t("Hybrid", "Híbrido"),
    maxent: t("MaxEnt", "MaxEnt"),
  };
  return names[method] ?? method;
}

export const aboutMethod = (method: Method) =>
  ({
    best: t(
      "Maximum entropy that also knows which words are alike, and what WordNet says about each sense.",
      "Máxima entropía que además sabe qué palabras se parecen y qué dice WordNet de cada sentido.",
    ),
    alicante: t(
      "The Alicante system: multiwords first, Specification Marks for nouns, maximum entropy for the rest.",
      "El sistema de Alicante: primero las expresiones, marcas de especificación para los sustantivos y máxima entropía para el resto.",
    ),
    maxent: t(
      "The Alicante paper's maximum-entropy model on any word, trained by Generalized Iterative Scaling (GIS).",
      "El modelo de máxima entropía del artículo de Alicante para cualquier palabra, entrenado con escalado iterativo generalizado (GIS).",
    ),
  })[method];

/** The groups of features that a method has, with their names. */
export function featureGroups(method: Method): [group: string, name: string][] {
  const multiwords = t("Multiwords", "Expresiones de varias palabras");
  const more = {
    maxent: {},
    alicante: { multiwords },
    best: {
      topic: t("All the words around it", "Todas las palabras del contexto"),
      syntax: t("Objects, prepositions and patterns", "Objetos, preposiciones y patrones"),
      vectors: t("Similar words (vectors)", "Palabras parecidas (vectores)"),
      multiwords,
      knowledge: t("What WordNet and SemCor know", "Lo que saben WordNet y SemCor"),
    },
  };
  return Object.entries({
    form: t("The word's own form (w0)", "La forma de la palabra (w0)"),
    lemmas: t("Words up to three away (w±1…3)", "Palabras hasta a tres lugares (w±1…3)"),
    pairs: t("Pairs of neighbours", "Pares de vecinas"),
    triples: t("Triples of neighbours", "Tríos de vecinas"),
    tags: t("Their parts of speech (p±1…3)", "Sus categorías (p±1…3)"),
    nouns: t("Nouns in the sentence", "Sustantivos de la frase"),
    ...more[method],
  });
}

/** A row of the paper's tables. */
export function classesName(pos: string): string {
  const names: Record<string, string> = {
    n: t("Nouns", "Sustantivos"),
    v: t("Verbs", "Verbos"),
    a: t("Adjectives", "Adjetivos"),
    r: t("Adverbs", "Adverbios"),
  };
  return names[pos] ?? t("All", "Todas");
}

export const baselineName = () => t("Always the commonest sense", "Siempre el sentido más común");
