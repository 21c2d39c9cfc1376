let announce = () => {};

/** Nothing is prefetched until this is fulfilled. */
export const firstResult = new Promise<void>((resolve) => {
  announce = resolve;
});

/** A view calls this when its result is on screen. Only the first call counts. */
export function markFirstResult() {
  if (performance.getEntriesByName("first-result").length === 0) performance.mark("first-result");
  announce();
}
