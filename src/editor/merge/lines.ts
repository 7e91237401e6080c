import { diff3Merge } from "node-diff3";
import type { Value } from "./values";

/** A text with the changes of two people; undefined if they changed the same or neighbouring lines. */
export function mergeLines(shown: Value, mine: Value, theirs: Value): string | undefined {
  if (typeof shown !== "string" || typeof mine !== "string" || typeof theirs !== "string") return undefined;
  const parts = diff3Merge(mine.split("\n"), shown.split("\n"), theirs.split("\n"));
  return parts.every(({ ok }) => ok) ? parts.flatMap(({ ok }) => ok).join("\n") : undefined;
}
