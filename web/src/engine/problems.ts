import type { Problem } from "./api.gen";
import type { Need } from "./protocol";

/** A call that failed, with the reason in words for the user. */
export class EngineError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message.en);
  }
}

function problem(code: string, en: string, es: string): Problem {
  return { code, field: "", message: { en, es }, choices: [] };
}

export function problemOf(error: unknown): Problem {
  if (error instanceof EngineError) return error.problem;
  return problem("internal", `Something went wrong: ${error}`, `Algo ha fallado: ${error}`);
}

export const crashed = problem(
  "crashed",
  "The engine stopped and has been restarted. Your work is safe. Try again, with less data if it happens again.",
  "El motor se ha detenido y se ha reiniciado. Tu trabajo está a salvo. Inténtalo de nuevo, con menos datos si se repite.",
);

export const engineMissing = problem(
  "pack",
  "The engine could not be loaded. Check your connection and try again.",
  "No se ha podido cargar el motor. Comprueba la conexión e inténtalo de nuevo.",
);

export function unavailable({ kind, name }: Need): Problem {
  if (kind === "pack") {
    return problem(
      "pack",
      `The data pack “${name}” could not be loaded. Check your connection and try again.`,
      `No se ha podido cargar el paquete de datos «${name}». Comprueba la conexión e inténtalo de nuevo.`,
    );
  }
  if (name.startsWith("examples/")) {
    return problem(
      "pack",
      `The example “${name}” could not be loaded. Either there is no connection, or the site has no such file.`,
      `No se ha podido cargar el ejemplo «${name}». O no hay conexión, o el sitio no tiene ese archivo.`,
    );
  }
  return problem(
    "file",
    "This browser no longer has that text. Paste it or choose the file again.",
    "Este navegador ya no tiene ese texto. Pégalo o elige el archivo de nuevo.",
  );
}
