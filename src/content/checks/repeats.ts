import type { ProblemList } from "../problem";
import type { ParsedFile } from "../read/parsed-file";

/** Calls `report` for each value that an earlier one has already, with the indexes of both. */
export function forEachRepeat(
  values: readonly (string | undefined)[],
  report: (index: number, first: number) => void,
): void {
  const firsts = new Map<string, number>();
  values.forEach((value, index) => {
    if (value === undefined) return;
    const first = firsts.get(value);
    if (first === undefined) firsts.set(value, index);
    else report(index, first);
  });
}

export function checkIds(json: ParsedFile, rule: "exact" | "caseless", problems: ProblemList): void {
  const entries = (json.valid ?? []) as ({ id?: string; formerIds?: (string | undefined)[] } | undefined)[];
  const toKey = (id?: string): string | undefined => (rule === "caseless" ? id?.toLowerCase() : id);
  const ids = entries.map((entry) => entry?.id);
  forEachRepeat(ids.map(toKey), (index, first) => {
    problems.error(json.locate(index, "id"), "id-twice", {
      id: ids[index] ?? "",
      other: json.locate(first, "id"),
      isOtherCase: ids[index] !== ids[first],
    });
  });

  // An entry may list its own id, which happens when it is renamed and then renamed back.
  const owners = new Map(ids.map((id, index) => [toKey(id), index]));
  entries.forEach((entry, index) =>
    entry?.formerIds?.forEach((id, position) => {
      if (id === undefined) return;
      const owner = owners.get(toKey(id)) ?? index;
      owners.set(toKey(id), owner);
      if (owner === index) return;
      const isInUse = toKey(ids[owner]) === toKey(id);
      problems.error(json.locate(index, "formerIds", position), "former-id-twice", {
        id,
        other: json.locate(owner, "id"),
        isInUse,
      });
    }),
  );
}
