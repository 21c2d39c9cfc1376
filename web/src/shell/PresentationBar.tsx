import { t } from "../i18n";
import { hiddenControls } from "../keep/Hideable";
import { changeZoom, presenting, type Shortcut, shortcuts, useShortcuts } from "./presentation";
import { navigate, views } from "./route";

function shellShortcuts(): Shortcut[] {
  const switchView: Shortcut = {
    keys: views.map((_, index) => String(index + 1)),
    shown: `1–${views.length}`,
    label: t("views", "vistas"),
    run: (key) => navigate(views[Number(key) - 1] ?? "cluster"),
  };
  return [
    ...(hiddenControls.value.includes("navigation") ? [] : [switchView]),
    {
      keys: ["+", "=", "-"],
      shown: "+ −",
      label: t("type size", "tamaño"),
      run: (key) => changeZoom(key === "-" ? -1 : 1),
    },
    {
      keys: ["Escape"],
      shown: "Esc",
      label: t("leave", "salir"),
      run: () => {
        presenting.value = false;
      },
    },
  ];
}

/** Lists the keys that work now. */
export function PresentationBar() {
  useShortcuts(shellShortcuts);
  return (
    <footer class="presentation-bar">
      {shortcuts.value
        .flatMap((list) => list())
        .map(({ shown, label }) => (
          <span key={shown}>
            <kbd>{shown}</kbd> {label}
          </span>
        ))}
    </footer>
  );
}
