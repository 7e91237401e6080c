import { flagsOf } from "../flags";
import { unlessRefused } from "../import-error";
import { readDate } from "../values/date";
import { isProfileLink } from "../values/links";
import { byLetter, describeColumn } from "./chosen-columns";
import type { ColumnMapper } from "./column-mapping";
import { type Column, isDeadline, misfit, mostly, TELLTALES } from "./column-values";
import { headerRank } from "./headers";

/** Why a column that is headed like a field was not taken for it. */
type Doubts = Map<Column, [field: string, reason: string]>;

/** Their values look like those of a field, but they tell of the form or the review. */
const BOOKKEEPING = /stamp|submi|creat|updat|modif|review|recommend|score|notif|availab|prefer/;
const WEIGHTY =
  /\b(?:time ?zone|zone|ends?|decision|status|deleted|withdrawn|cancell?ed|hidden|hide|show|visible|private|publish\w*|consent|confirmed)\b/;

/** The surest headers come first, and a column counts only if its values suit the field. */
function mapByHeaders(mapper: ColumnMapper): Doubts {
  const doubts: Doubts = new Map();
  const ranks = Math.max(...Object.values(mapper.rules.columns).map(({ headers }) => headers.length));
  for (let rank = 0; rank < ranks; rank++) {
    for (const [field, rule] of mapper.unmapped()) {
      const isHeaded = ({ words }: Column): boolean =>
        rule.beside
          ? mapper.mapping.has(rule.beside) && headerRank(rule, words) >= 0
          : headerRank(rule, words) === rank;
      const suits = (column: Column): boolean => {
        const reason = misfit(column, rule.holds, rank === 0, mapper.columns);
        if (reason && !doubts.has(column)) doubts.set(column, [field, reason]);
        return !reason || Boolean(rule.binding && rule.several);
      };
      mapper.assign(
        field,
        rule,
        mapper.free().filter((column) => column.values.length > 0 && isHeaded(column) && suits(column)),
      );
    }
  }
  return doubts;
}

/** Times, zones, decisions and the edition's days give their columns away under any header. */
function mapByValues(mapper: ColumnMapper, days: readonly string[], chosen: ReadonlySet<string>): void {
  const { mapping, rules } = mapper;
  const holding = (fits: (text: string) => boolean): Column[] =>
    mapper.free().filter((column) => !BOOKKEEPING.test(column.words) && mostly(column, fits));
  const isDay = (text: string): boolean =>
    /\D/.test(text) && unlessRefused(() => readDate(text, days)) !== undefined;
  for (const [field, rule] of mapper.unmapped()) {
    const telltale = field !== "date" ? TELLTALES[rule.holds] : rule.holds === "day" ? isDay : isDeadline;
    const found = telltale ? holding(telltale) : [];
    // A column of dates may have the times too, and one of times the dates.
    const donor = rule.orElse?.find(
      (other) =>
        telltale && !chosen.has(other) && mapping.get(other)?.every((column) => mostly(column, telltale)),
    );
    if (donor && found.length === 0) {
      mapping.set(field, mapping.get(donor) ?? []);
      mapping.delete(donor);
    } else if (field === "end") {
      // An end is known by its place only: next to the start, with no header of its own.
      const next = (mapping.get("start")?.[0]?.index ?? NaN) + 1;
      mapper.assign(
        field,
        rule,
        found.filter(({ index, header }) => !header && index === next),
      );
    } else
      mapper.assign(
        field,
        rule,
        rule.required && found.every(({ header }) => !header) ? found.slice(0, 1) : found,
      );
  }
  const profiles =
    "name" in rules.columns && "links" in rules.columns && !chosen.has("links") ? holding(isProfileLink) : [];
  if (profiles.length > 0) mapping.set("links", [...(mapping.get("links") ?? []), ...profiles]);
}

/** A column that is needed, and is headed so, is read whatever its values: its rows then say what is wrong. */
function mapWhatIsNeeded(mapper: ColumnMapper): void {
  for (const [field, rule] of mapper.unmapped()) {
    const isInParts = rule.holds === "name" && mapper.mapping.has("lastName");
    const isNeeded = (rule.binding || rule.required) && rule.holds !== "post" && !isInParts;
    const found = mapper.free().find(({ words, values }) => {
      const rank = headerRank(rule, words);
      return rank === 0
        ? isNeeded || values.length === 0
        : rank > 0 && isNeeded && rule.required && !words.includes(" ");
    });
    if (found) mapper.assign(field, rule, [found]);
  }
}

function notePassedOver(mapper: ColumnMapper, doubts: Doubts): void {
  const { mapping, rules, problems } = mapper;
  const kinds = new Set(Object.values(rules.columns).map(({ holds }) => holds));
  const telltales = (["time", "zone", "decision"] as const).flatMap(
    (kind) => (kinds.has(kind) && TELLTALES[kind]) || [],
  );
  for (const column of mapper.free().filter(({ values }) => values.length > 0)) {
    const [field, reason] = doubts.get(column) ?? [];
    const flag = flagsOf({ columns: [byLetter(field ?? "FIELD", column)] });
    const isTelling =
      (rules.columns.date?.holds === "deadline" && mostly(column, isDeadline)) ||
      (!BOOKKEEPING.test(column.words) && telltales.some((fits) => mostly(column, fits)));
    if (field && !mapping.get(field)?.length) {
      problems.note(
        `${describeColumn(column)} is not taken as "${field}": ${reason}.`,
        `To take it all the same: ${flag}`,
      );
    } else if (WEIGHTY.test(column.words) || isTelling) {
      problems.note(
        `${describeColumn(column)} is passed over, though it may bear on the result.`,
        `If it does, name its field, like ${flag}`,
      );
    }
  }
}

/** Finds the columns of the fields that the editor has not chosen. Where two could be one field, it does not guess. */
export function mapColumns(mapper: ColumnMapper, days: readonly string[]): void {
  const chosen = new Set(mapper.mapping.keys());
  const doubts = mapByHeaders(mapper);
  mapByValues(mapper, days, chosen);
  mapWhatIsNeeded(mapper);
  notePassedOver(mapper, doubts);
}
