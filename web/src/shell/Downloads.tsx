import { downloads } from "../engine";
import { t } from "../i18n";
import { formatBytes, Progress } from "../ui";

function packName(name: string): string {
  const kinds: Record<string, string> = {
    engine: t("the engine", "el motor"),
    wordnet: "WordNet",
    vectors: t("word vectors", "vectores de palabras"),
    tagger: t("the tagger", "el etiquetador"),
    semcor: "SemCor",
  };
  return kinds[name.split("-")[0] ?? ""] ?? name;
}

/** One bar for all the packs that are on their way. */
export function Downloads() {
  const packs = downloads.value;
  if (packs.length === 0) return null;
  const names = [...new Set(packs.map(({ name }) => packName(name)))].join(", ");
  const done = packs.reduce((sum, pack) => sum + pack.loaded, 0);
  const total = packs.reduce((sum, pack) => sum + pack.total, 0);
  return (
    <aside class="downloads" aria-label={t("Downloads", "Descargas")}>
      <Progress label={`${t("Loading", "Cargando")} ${names} (${formatBytes(total)})`} done={done} total={total} />
    </aside>
  );
}
