import type { ComponentChildren } from "preact";
import * as v from "valibot";
import { t } from "../i18n";
import { kept } from "./kept";

/** The controls that an exercise link can hide, with their names. */
export const hideableControls = () => ({
  sentences: t("Sentences", "Frases"),
  senses: t("Senses", "Sentidos"),
  relations: t("Relations", "Relaciones"),
  method: t("Method", "Método"),
  settings: t("Settings", "Ajustes"),
  playback: t("Play and step", "Reproducir y avanzar"),
  scores: t("Scores", "Puntuaciones"),
  export: t("Exports", "Exportaciones"),
  navigation: t("Other views", "Otras vistas"),
});

export type HideableId = keyof ReturnType<typeof hideableControls>;

export const hiddenControls = kept("exercise.hidden", v.array(v.string()), []);

export function Hideable({ id, children }: { id: HideableId; children: ComponentChildren }) {
  return hiddenControls.value.includes(id) ? null : children;
}
