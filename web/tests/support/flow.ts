import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { repository } from "./server";

/** Sentences about a noun, so that clustering them needs the packs. */
export const pasted = readFileSync(join(repository, "assets/examples/bat.csv"), "utf8");

export const PASTE_BOX = ".cluster-setup textarea";
export const resultFor = (word: string) => `.cluster[data-state="ready"][data-word="${word}"]`;

export async function pasteAndCluster(page: Page) {
  await page.locator(PASTE_BOX).fill(pasted);
  await expect(page.locator(resultFor("bat"))).toBeVisible();
}

/** Gets a result in each view. Call it after pasteAndCluster. */
export async function useEveryView(page: Page) {
  await expect(page.locator(resultFor("bat"))).toBeVisible();
}
