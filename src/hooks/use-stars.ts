import { useCallback, useMemo } from "react";
import { parseStars, type Stars } from "../lib/programme/stars";
import { readStored, writeStored, useStored } from "./use-stored";

/** Updates the stars. A talk whose value is undefined is unstarred. */
export type ChangeStars = (changes: Stars) => void;

/** Returns the visitor's stars for one edition, and their setter. The stars are undefined until hydration. */
export function useStars(
  editionPath: string,
  followCode: (code: string) => string,
): [Stars | undefined, ChangeStars] {
  const key = `stars ${editionPath}`;
  const text = useStored(key);
  return [
    useMemo(() => (text === undefined ? undefined : parseStars(text, followCode)), [text, followCode]),
    useCallback(
      (changes) =>
        writeStored(key, JSON.stringify({ ...parseStars(readStored(key), followCode), ...changes })),
      [key, followCode],
    ),
  ];
}
