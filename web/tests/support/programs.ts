import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment variable names, or else the first of these on PATH. */
export function findProgram(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const program = process.env[variable] || onPath;
  if (!program) throw new Error(`No ${names[0]} on PATH. Install it, or give its path as ${variable}=...`);
  return program;
}

/** Launch options for the system's Chromium. */
export function chromiumOptions(extraArgs: string[] = []) {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return { executablePath: findProgram("CHROMIUM", names), args: ["--disable-quic", "--disable-gpu", ...extraArgs] };
}
