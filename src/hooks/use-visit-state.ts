import { useCallback, useState } from "react";

const remembered = new Map<string, unknown>();

const visitKey = (name: string): string => `${name} ${(history.state as { key?: string } | null)?.key}`;

/** State that is there again when the visitor comes Back to the page. */
export function useVisitState<T>(name: string, initial: T): [T, (value: T) => void] {
  // Nothing is remembered while the HTML is built, where there is no history to ask.
  const [value, setValue] = useState(
    () => (remembered.size > 0 && (remembered.get(visitKey(name)) as T)) || initial,
  );
  const remember = useCallback(
    (next: T) => {
      remembered.set(visitKey(name), next);
      setValue(next);
    },
    [name],
  );
  return [value, remember];
}
