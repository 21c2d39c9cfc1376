import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";
import "./controls.css";

export type ButtonProps = Omit<ComponentProps<"button">, "icon" | "class"> & {
  /** One primary button a panel at most; quiet ones have no border; a link sits inside a sentence. */
  kind?: "primary" | "plain" | "quiet" | "link";
  icon?: IconName;
  small?: boolean;
  class?: string;
};

export function Button({ kind = "plain", icon, small, class: extra = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind} ${small ? "compact" : ""} ${extra}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button that shows only its icon; the label is its name and its tooltip. */
export function IconButton({ label, class: extra = "", ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button kind="quiet" class={`icon-only ${extra}`} aria-label={label} title={label} {...rest} />;
}
