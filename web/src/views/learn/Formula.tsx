import { useLayoutEffect, useRef } from "preact/hooks";
import temml from "temml";

/** TeX as MathML, which screen readers can speak. */
export function Formula({ tex, block }: { tex: string; block?: boolean }) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (holder.current) temml.render(tex, holder.current, { displayMode: block, throwOnError: true });
  }, [tex, block]);
  return <span ref={holder} class={block ? "formula block" : "formula"} tabIndex={block ? 0 : undefined} />;
}
