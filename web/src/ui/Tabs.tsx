import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./fields";
import "./controls.css";

interface TabsProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
  /** Controls at the far end of the tab bar. */
  actions?: ComponentChildren;
  /** The content of the chosen tab. */
  children: ComponentChildren;
}

export function Tabs<T extends string>({ label, options, value, onChange, actions, children }: TabsProps<T>) {
  const id = useId();
  const moveFrom = (at: number, event: KeyboardEvent) => {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % options.length, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : options.at(to);
    if (!next) return;
    event.preventDefault();
    onChange(next.value);
    document.getElementById(`${id}-${next.value}`)?.focus();
  };
  return (
    <>
      <div class="tabs">
        <div role="tablist" aria-label={label}>
          {options.map((option, at) => (
            <button
              key={option.value}
              type="button"
              role="tab"
              id={`${id}-${option.value}`}
              aria-selected={option.value === value}
              aria-controls={id}
              tabIndex={option.value === value ? 0 : -1}
              onClick={() => onChange(option.value)}
              onKeyDown={(event) => moveFrom(at, event)}
            >
              {option.label}
            </button>
          ))}
        </div>
        {actions}
      </div>
      <div class="tab-panel" role="tabpanel" id={id} aria-labelledby={`${id}-${value}`}>
        {children}
      </div>
    </>
  );
}
