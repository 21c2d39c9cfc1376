import { t } from "../../i18n";

export const methodName = (method: string) => (method === "paper" ? t("Paper", "Artículo") : t("Guided", "Guiado"));

export const methodTitle = (method: string) =>
  method === "paper" ? t("The paper’s method", "El método del artículo") : t("Guided method", "Método guiado");

/** The parts of a synset, and a student's description, as places where a word was found. */
export function partName(part: string): string | undefined {
  return {
    synonyms: t("synonym", "sinónimo"),
    glosses: t("definition", "definición"),
    examples: t("example", "ejemplo"),
    description: t("your description", "tu descripción"),
  }[part];
}

/** A label as the student knows it: a sense key is shown as the name of its cluster. */
export const labelName = (label: string, clusters: readonly { name: string; answer?: string }[]) =>
  (label.includes("%") || /^\d{8}-/.test(label) ? clusters.find(({ answer }) => answer === label)?.name : label) ??
  label;

/** A column that is not really of labels can hold thousands of them. Only this many are listed. */
export const mostLabels = 60;
