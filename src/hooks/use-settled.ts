import { startTransition, useEffect, useState } from "react";

const PAUSE_MS = 300;

/** `value`, once it has stopped changing. `useDeferredValue` would start rendering at once, and delay the next frame. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(value)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
