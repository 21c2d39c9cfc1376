import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { KeepNotices } from "../keep/KeepNotices";
import { UpdateNotice } from "../offline";
import { Button } from "../ui";
import { Downloads } from "./Downloads";
import { Header } from "./Header";
import { LazyView } from "./LazyView";
import { PresentationBar } from "./PresentationBar";
import { presenting } from "./presentation";
import { route, viewName } from "./route";
import "./shell.css";

export function App() {
  const view = route.value;
  const title = `${viewName(view)} · SenseLab`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <div class={`app app-${view}`}>
      <Button class="skip" onClick={() => document.querySelector("main")?.focus()}>
        {t("Skip to the content", "Saltar al contenido")}
      </Button>
      <Header />
      <KeepNotices />
      <main tabIndex={-1}>
        <LazyView key={view} view={view} />
      </main>
      <Downloads />
      <UpdateNotice />
      {presenting.value && <PresentationBar />}
    </div>
  );
}
