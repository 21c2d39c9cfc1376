import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { type Problem, problemOf, siteFile } from "../engine";
import { say, t } from "../i18n";
import { Dialog, Disclosure, ProblemMessage } from "../ui";

const creditsSchema = v.object({
  sources: v.array(
    v.object({
      name: v.string(),
      use: v.object({ en: v.string(), es: v.string() }),
      credit: v.string(),
      licence: v.string(),
      licenceFile: v.optional(v.string()),
      url: v.optional(v.string()),
    }),
  ),
});

function useSiteText(path: string) {
  const [state, setState] = useState<{ text?: string; problem?: Problem }>({});
  const load = () =>
    siteFile(path).then(
      (bytes) => setState({ text: new TextDecoder().decode(bytes) }),
      (error) => setState({ problem: problemOf(error) }),
    );
  useEffect(() => void load(), [path]);
  return { text: state.text, trouble: <ProblemMessage problem={state.problem} onRetry={load} /> };
}

function Licence({ name, path }: { name: string; path: string }) {
  const { text, trouble } = useSiteText(path);
  return (
    <Disclosure title={<span class="small">{name}</span>}>
      {trouble}
      <pre class="licence">{text}</pre>
    </Disclosure>
  );
}

export function Credits({ onClose }: { onClose: () => void }) {
  const { text, trouble } = useSiteText("credits.json");
  const sources = text ? v.parse(creditsSchema, JSON.parse(text)).sources : [];
  return (
    <Dialog wide title={t("About SenseLab", "Acerca de SenseLab")} onClose={onClose}>
      <p>
        {t(
          "SenseLab works out which meaning of a word a sentence uses, and shows how it got there. Everything runs in this browser: your text never leaves your device. The code is under the MIT licence. The data comes from these sources.",
          "SenseLab averigua qué significado de una palabra usa cada frase y muestra cómo lo ha hecho. Todo se ejecuta en este navegador: tu texto nunca sale de tu dispositivo. El código tiene licencia MIT. Los datos proceden de estas fuentes.",
        )}
      </p>
      {trouble}
      {sources.map((source) => (
        <section key={source.name} class="credit stack tight">
          <h3>
            {source.url ? (
              <a href={source.url} target="_blank" rel="noreferrer">
                {source.name}
              </a>
            ) : (
              source.name
            )}
          </h3>
          <p>{say(source.use)}</p>
          <p class="muted small">{source.credit}</p>
          {source.licenceFile ? <Licence name={source.licence} path={source.licenceFile} /> : <p>{source.licence}</p>}
        </section>
      ))}
    </Dialog>
  );
}
