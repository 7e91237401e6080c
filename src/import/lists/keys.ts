import { toNameKey, toTextKey } from "../../lib/text/strings";
import type { Key, MatchStep } from "./types";

/** Combines several keys into one. It is undefined if any of them is. */
export const combineKeys =
  <T>(...keys: Key<T>[]): Key<T> =>
  (entry) => {
    const parts = keys.map((key) => key(entry));
    return parts.includes(undefined) ? undefined : parts.join("\n");
  };

export const orNone =
  <T>(key: Key<T>): Key<T> =>
  (entry) =>
    key(entry) ?? "";

/** Restricts `key` to the entries for which `other` is undefined. */
export const without =
  <T>(other: Key<T>, key: Key<T>): Key<T> =>
  (entry) =>
    other(entry) === undefined ? key(entry) : undefined;

interface Person {
  name?: string;
  affiliation?: string;
}

export const getPersonName = ({ name = "" }: Person): string => name;
export const byName = ({ name }: Person): string => toNameKey(name);
export const byAffiliation = ({ affiliation }: Person): string | undefined =>
  affiliation && toTextKey(affiliation);

/**
 * Makes the steps that match people by `key`. They never match two people whose affiliations are both known and
 * differ.
 */
export const makePersonSteps = <T extends Person>(
  key: Key<T>,
  several: MatchStep<T>["several"],
  entryKey = key,
): MatchStep<T>[] => [
  {
    key: combineKeys(key, orNone<T>(byAffiliation)),
    entryKey: combineKeys(entryKey, orNone<T>(byAffiliation)),
    several,
  },
  { key: without(byAffiliation, key), entryKey, several },
  { key, entryKey: without(byAffiliation, entryKey), several },
];
