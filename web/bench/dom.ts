const PATIENCE_SECONDS = 180;

export const secondsSince = (began: number) => (performance.now() - began) / 1000;
export const nextFrame = () => new Promise(requestAnimationFrame);
export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Looks once a frame until something is found. */
export async function until<T>(what: string, look: () => T | null | undefined | false): Promise<T> {
  for (const began = performance.now(); secondsSince(began) < PATIENCE_SECONDS; await nextFrame()) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** Waits for an element, which holds the text if one is given. */
export function element<E extends HTMLElement>(selector: string, text?: string): Promise<E> {
  const matches = (candidate: E) => text === undefined || candidate.textContent.includes(text);
  return until(`${selector} ${text ?? ""}`, () => [...document.querySelectorAll<E>(selector)].find(matches));
}

/** Changes a field as the user would. */
export function enter(field: HTMLElement, change: { value: string } | { files: FileList }, ...events: string[]) {
  Object.assign(field, change);
  for (const type of events) field.dispatchEvent(new Event(type, { bubbles: true }));
}
