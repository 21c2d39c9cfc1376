import { effect } from "@preact/signals";
import * as v from "valibot";
import { locale } from "../i18n";
import { kept } from "../keep";

export const theme = kept("shell.theme", v.picklist(["auto", "light", "dark"]), "auto");
export const chosenLocale = kept("shell.locale", v.picklist(["en", "es"]), locale.peek());

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

effect(() => {
  locale.value = chosenLocale.value;
  document.documentElement.lang = chosenLocale.value;
});
