import { type DOMAttributes, useRef } from "react";

const MIN_DISTANCE = 50;

/** Handlers that report a sideways swipe of one finger: 1 for onwards, -1 for back. */
export function useSwipe(onSwipe: (step: 1 | -1) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ clientX: number; clientY: number }>();
  return {
    onTouchStart({ touches }) {
      // Two fingers zoom, and one finger on a zoomed page pans.
      start.current = touches.length === 1 && (visualViewport?.scale ?? 1) <= 1 ? touches[0] : undefined;
    },
    onTouchEnd({ changedTouches }) {
      const end = changedTouches[0];
      if (!start.current || !end) return;
      const across = end.clientX - start.current.clientX;
      const down = end.clientY - start.current.clientY;
      if (Math.abs(across) > Math.max(MIN_DISTANCE, Math.abs(down))) onSwipe(across < 0 ? 1 : -1);
    },
  };
}
