import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { IconButton } from "../../../ui";

interface InspectorProps {
  title: ComponentChildren;
  onClose: () => void;
  /** Controls that stay in sight under the body. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Inspector({ title, onClose, footer, children }: InspectorProps) {
  const close = () => {
    document.querySelector<HTMLElement>(".cluster-results .virtual-list")?.focus({ preventScroll: true });
    onClose();
  };
  return (
    <section class="card cluster-inspector" aria-label={t("Explanation", "Explicación")}>
      <div class="row">
        <h2 class="grow truncate">{title}</h2>
        <IconButton small icon="close" label={t("Close the explanation", "Cerrar la explicación")} onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="cluster-inspector-body stack scroll-hint" tabIndex={0}>
        {children}
      </div>
      {footer}
    </section>
  );
}
