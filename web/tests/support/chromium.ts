import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Launches the browser that CHROMIUM names, or the first on PATH, with no traffic of its own. */
export function chromiumOptions(extraArgs: string[] = []) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM || onPath;
  if (!executablePath)
    throw new Error("No Chromium on PATH. Install it, or name one: make test CHROMIUM=/path/to/chrome");
  return { executablePath, args: ["--disable-quic", "--disable-gpu", ...extraArgs] };
}
