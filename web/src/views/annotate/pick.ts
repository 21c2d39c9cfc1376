import { type Place, update } from "./work";

/** Enough of a card, in pixels, to show its title and first sense. */
const GLIMPSE = 160;

/** Selects a word. Where its card lies below the text and off the screen, the page scrolls to show both. */
export function pickWord(selected: Place, button: HTMLElement): void {
  update({ selected });
  const card = button.closest(".annotate-text")?.nextElementSibling;
  if (card && card.getBoundingClientRect().top + GLIMPSE > innerHeight)
    button.closest(".annotate-prose, .table-frame")?.scrollIntoView({ block: "start" });
}
