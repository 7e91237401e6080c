import { useCallback, useMemo } from "react";
import { parseStars, type Stars } from "../lib/programme/stars";
import { readStored, store, useStored } from "./use-stored";

/** Stars the talks that are given a star, and unstars those that are given undefined. */
export type ChangeStars = (changes: Stars) => void;

/** The stars kept under the path of an edition. Undefined until hydration. */
export function useStars(
  editionPath: string,
  followCode: (code: string) => string,
): [Stars | undefined, ChangeStars] {
  const key = `stars ${editionPath}`;
  const text = useStored(key);
  return [
    useMemo(() => (text === undefined ? undefined : parseStars(text, followCode)), [text, followCode]),
    useCallback(
      (changes) => store(key, JSON.stringify({ ...parseStars(readStored(key), followCode), ...changes })),
      [key, followCode],
    ),
  ];
}
