import { downloads } from "../engine";
import { t } from "../i18n";
import { describePack } from "../offline/names";
import { formatBytes, Progress } from "../ui";

/** One bar for all the packs that are on their way. */
export function Downloads() {
  const packs = downloads.value;
  if (packs.length === 0) return null;
  const names = packs.map(({ name }) => describePack(name).title).join(", ");
  const done = packs.reduce((sum, pack) => sum + pack.loaded, 0);
  const total = packs.reduce((sum, pack) => sum + pack.total, 0);
  return (
    <aside class="downloads" aria-label={t("Downloads", "Descargas")}>
      <Progress label={`${t("Loading", "Cargando")}: ${names} (${formatBytes(total)})`} done={done} total={total} />
    </aside>
  );
}
