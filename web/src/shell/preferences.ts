import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { locale } from "../i18n";
import { kept } from "../keep";

export const theme = kept("shell.theme", v.picklist(["auto", "light", "dark"]), "auto");
export const chosenLocale = kept("shell.locale", v.picklist(["en", "es"]), locale.peek());

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");

/** For drawing on a canvas, which style sheets do not reach. */
export const darkScheme = computed(() => (theme.value === "auto" ? prefersDark.value : theme.value === "dark"));

/** The reader has asked for reduced motion. */
export const stillness = media("(prefers-reduced-motion: reduce)");

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

effect(() => {
  locale.value = chosenLocale.value;
  document.documentElement.lang = chosenLocale.value;
});
