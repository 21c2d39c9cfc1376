import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Dot } from "./dots";
import { type Geometry, nearest, type Point } from "./geometry";

export interface StageActions {
  onSelect?: (sentence: number | undefined) => void;
  /** A dot was dropped on a corner, or, with no cluster, dragged off the corner it was pinned to. */
  onPin?: (sentence: number, cluster: number | undefined) => void;
  onPickCluster?: (cluster: number) => void;
}

const dragThreshold = 6;

/** Picks and drags dots by nearness, which serves SVG and canvas alike and forgives a finger. */
export function usePointer(
  frame: RefObject<HTMLElement | null>,
  dots: readonly Dot[],
  { corners, halo }: Geometry,
  { onSelect, onPin, onPickCluster }: StageActions,
) {
  const pressed = useRef<{ dot: Dot | undefined; at: Point } | undefined>(undefined);
  const [drag, setDrag] = useState<Point & { dot: Dot; over: number }>();
  const [hovered, setHovered] = useState(-1);

  // A finger on a dot drags it. Anywhere else it scrolls the page.
  useEffect(() => {
    const element = frame.current;
    const holdStill = (event: TouchEvent) => onPin && pressed.current?.dot && event.preventDefault();
    element?.addEventListener("touchmove", holdStill, { passive: false });
    return () => element?.removeEventListener("touchmove", holdStill);
  }, [frame, onPin]);

  const locate = (event: PointerEvent): Point => {
    const box = frame.current?.getBoundingClientRect();
    return { x: event.clientX - (box?.left ?? 0), y: event.clientY - (box?.top ?? 0) };
  };
  const dotAt = (event: PointerEvent) => nearest(dots, locate(event), event.pointerType === "touch" ? 20 : 11);
  const release = () => {
    pressed.current = undefined;
    setDrag(undefined);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      pressed.current = { dot: dots[dotAt(event)], at: locate(event) };
      frame.current?.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const at = locate(event);
      const start = pressed.current;
      if (!start) return setHovered(dotAt(event));
      const moved = drag || Math.hypot(at.x - start.at.x, at.y - start.at.y) > dragThreshold;
      if (onPin && start.dot && moved) setDrag({ ...at, dot: start.dot, over: nearest(corners, at, 1.3 * halo) });
    },
    onPointerUp(event: PointerEvent) {
      const start = pressed.current;
      release();
      if (!start) return;
      if (drag && drag.over >= 0) onPin?.(drag.dot.sentence, drag.over);
      else if (drag?.dot.pinned) onPin?.(drag.dot.sentence, undefined);
      const corner = start.dot ? -1 : nearest(corners, locate(event), 1.3 * halo);
      if (corner >= 0) onPickCluster?.(corner);
      else onSelect?.(start.dot?.sentence);
    },
    onPointerCancel: release,
    onPointerLeave: () => setHovered(-1),
  };
  return { handlers, drag, hovered: dots[hovered] };
}
