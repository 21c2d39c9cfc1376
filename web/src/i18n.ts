import { signal } from "@preact/signals";

export type Locale = "en" | "es";

/** The language of the interface, which is independent of the language of the text being analysed. */
export const locale = signal<Locale>(navigator.language.startsWith("es") ? "es" : "en");

/** Picks the wording for the current language. A component that calls it re-renders on a switch. */
export function t<T>(english: T, spanish: T): T {
  return locale.value === "es" ? spanish : english;
}

/** Picks from a message that the engine or an example wrote in both languages. */
export function say(message: { en: string; es: string }): string {
  return t(message.en, message.es);
}
