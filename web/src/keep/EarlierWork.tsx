import { useEffect, useState } from "preact/hooks";
import { locale, t } from "../i18n";
import { Button, Dialog, Empty } from "../ui";
import { discard, listShelf, type Shelved } from "./shelf";
import { currentWorkId, openEarlier } from "./workspace";

function Entry({ work, onOpen, onDiscard }: { work: Shelved; onOpen: () => void; onDiscard: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <li class="row">
      <div class="grow">
        {work.excerpts.map((excerpt, at) => (
          <div key={at} class="truncate">
            {excerpt}
          </div>
        ))}
        <div class="muted small">
          {new Date(work.savedAt).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" })}
        </div>
      </div>
      <Button small onClick={onOpen}>
        {t("Open", "Abrir")}
      </Button>
      <Button small kind="quiet" icon="trash" onClick={asking ? onDiscard : () => setAsking(true)}>
        {asking ? t("Delete for good?", "¿Borrar para siempre?") : t("Delete", "Borrar")}
      </Button>
    </li>
  );
}

/** Lists the work of other tabs and visits, and what a link or project took the place of. */
export function EarlierWork({ onClose }: { onClose: () => void }) {
  const [shelf, setShelf] = useState<Shelved[]>();
  const refresh = () => listShelf().then(setShelf, () => setShelf([]));
  useEffect(() => void refresh(), []);
  const others = shelf?.filter((work) => work.id !== currentWorkId() && work.excerpts.length > 0);
  return (
    <Dialog title={t("Earlier work in this browser", "Trabajo anterior en este navegador")} onClose={onClose}>
      {others?.length === 0 && (
        <Empty title={t("Nothing else is kept here", "No hay nada más guardado aquí")}>
          {t(
            "Text that you paste over, and text from other tabs and earlier visits, will be listed here.",
            "Aquí aparecerá el texto que sustituyas al pegar, y el de otras pestañas y de visitas anteriores.",
          )}
        </Empty>
      )}
      <ul class="plain-list stack">
        {others?.map((work) => (
          <Entry
            key={work.id}
            work={work}
            onOpen={() => openEarlier(work.id).then(onClose)}
            onDiscard={() => discard(work).then(refresh)}
          />
        ))}
      </ul>
    </Dialog>
  );
}
