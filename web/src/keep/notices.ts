import { signal } from "@preact/signals";

/** What went wrong with keeping or opening work, if anything. */
export type Trouble = "damaged-link" | "damaged-project" | "newer-format" | "unreadable-setting" | "storage";

export const trouble = signal<Trouble | undefined>(undefined);

/** Set after a link, a project or earlier work has taken the place of what the tab showed. */
export const opened = signal<{ from: "link" | "project" | "earlier"; back?: () => void } | undefined>(undefined);
