import { computed } from "@preact/signals";
import { watchCall } from "../../engine";
import type { TagWordRequest } from "../../engine/api.gen";
import { languageOf } from "../../ui";
import { caret, comparing, type Place, request, work } from "./work";

export const page = watchCall("tag.page", () => ({
  ...request.value,
  page: work.value.page ?? 0,
  share: caret.value,
  compare: comparing.value,
}));

/** The language that the page on screen was read in. */
export const shownLanguage = computed(() => languageOf(page.request?.language ?? page.value?.detected));

/** The words on the page, in order. */
export const words = computed(() =>
  (page.value?.sentences ?? []).flatMap(({ index, pieces }) =>
    pieces.flatMap(({ text, word }) => (word ? [{ ...word, text, sentence: index }] : [])),
  ),
);

export const isAt = (a: Place, b: Place | undefined) => a.sentence === b?.sentence && a.token === b.token;

/** The student's choice while it is on the page, else a noun that has several senses, else any word. */
export const selected = computed(
  () =>
    words.value.find((word) => isAt(word, work.value.selected)) ??
    words.value.find(({ pos, ambiguous }) => ambiguous && pos === "n") ??
    words.value.find(({ pos }) => pos) ??
    words.value[0],
);

// It follows the page that has arrived, so that typing never waits for an explanation.
export const wordRequest = computed((): TagWordRequest | undefined => {
  if (!page.request || !selected.value) return undefined;
  const { page: _page, share: _share, compare: _compare, ...asked } = page.request;
  return { ...asked, language: shownLanguage.value, sentence: selected.value.sentence, token: selected.value.token };
});
