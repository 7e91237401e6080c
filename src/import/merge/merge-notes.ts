import type { ListEntry, MatchingRules } from "../lists/types";
import { joinWords, quote } from "../../content/wording";
import type { Findings } from "../findings";
import type { Incoming } from "./repeats";
import type { Row } from "./types";

export function noteRepeats<T>(
  { origin, fields, rows }: Incoming<T>,
  rules: MatchingRules<T>,
  problems: Findings,
): void {
  for (const repeat of rows.slice(1)) {
    const message = `It repeats ${origin.where.toLowerCase()} (${quote(rules.title(fields))}): one entry is made, and the later values count.`;
    problems.note(message, "", repeat.origin);
  }
}

export function reportUnsure<T extends ListEntry>(
  { origin, fields }: Row<T>,
  candidates: readonly T[],
  rules: MatchingRules<T>,
  problems: Findings,
): void {
  const ids = joinWords(
    candidates.slice(0, 10).map(({ id = "" }) => quote(id)),
    "or",
  );
  const rivalry = candidates.length === 1 ? ", and so could another row" : "";
  const fix =
    fields.sourceId === undefined
      ? 'Add an "ID" column that gives this row the id that you mean, or a new one; or remove the old entries first.'
      : `Add "sourceId": ${quote(fields.sourceId)} to the entry that it is, or remove the old entries first.`;
  problems.refuse(
    { message: `${quote(rules.title(fields))} is ambiguous: it could be the entry ${ids}${rivalry}.`, fix },
    origin,
  );
}

/** Says where a new entry stands beside one of the same name, in case the two are one after all. */
export function noteNamesakes<T extends ListEntry>(
  added: readonly Row<T>[],
  lacking: readonly T[],
  rules: MatchingRules<T>,
  problems: Findings,
): void {
  const { distinct, repeat, title } = rules;
  if (!distinct) return;
  const seen = new Set(lacking.filter(distinct).map(repeat));
  for (const { origin, fields } of added.filter((row) => row.fields.sourceId === undefined)) {
    if (seen.has(repeat(fields))) {
      problems.note(
        `${quote(title(fields))} is added beside a namesake whose details differ.`,
        "If the two are one, spell their details alike.",
        origin,
      );
    }
    seen.add(repeat(fields));
  }
}
