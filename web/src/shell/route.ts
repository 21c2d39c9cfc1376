import { computed, signal } from "@preact/signals";
import { t } from "../i18n";

export const views = ["cluster", "experiments", "annotate", "train", "score", "learn"] as const;

export type View = (typeof views)[number];

export const viewName = (view: View) =>
  ({
    cluster: t("Cluster", "Agrupar"),
    experiments: t("Experiments", "Experimentos"),
    annotate: t("Annotate", "Anotar"),
    train: t("Train", "Entrenar"),
    score: t("Score", "Puntuar"),
    learn: t("Learn", "Aprender"),
  })[view];

// The fragment is #view, #view/part or either with ?params, which belong to links.
const readPath = () => location.hash.slice(1).split("?")[0] ?? "";
const path = signal(readPath());
addEventListener("hashchange", () => {
  path.value = readPath();
});

export const route = computed<View>(() => views.find((view) => view === path.value.split("/")[0]) ?? "cluster");

/** What follows the view in the fragment: "starts" in #learn/starts. */
export const routePart = computed(() => path.value.split("/")[1] ?? "");

export function navigate(view: View, part?: string): void {
  location.hash = part ? `${view}/${part}` : view;
  path.value = readPath();
}
