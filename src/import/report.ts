import { count, quote } from "../content/wording";
import { groupBy } from "../lib/group-by";
import { withRemedy } from "./flags";
import type { ColumnReport, ImportOptions, ImportPlan, ImportProblem, ListReport } from "./types";

/** More of one kind than this are counted, not listed. */
const MOST_PROBLEMS = 10;
const FIRST_PLACES = 5;
const MOST_ENTRIES = 20;

export interface ProblemGroup extends Pick<ImportProblem, "severity" | "message" | "fix" | "remedy"> {
  /** "Row 3", or "Row 3, Row 4 and 12 more like it". Empty for a problem with the whole file. */
  places: string;
}

/** The problems in the order of their rows. One mistake that many rows make is said once. */
export function groupProblems(problems: readonly ImportProblem[]): ProblemGroup[] {
  const kindOf = ({ severity, message }: ImportProblem): string =>
    severity + message.replace(/"(?:[^"\\]|\\.)*"|\d+/g, "");
  const inOrder = problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const kinds = groupBy(inOrder, kindOf);
  const groups = groupBy(inOrder, (problem) => {
    const kind = kindOf(problem);
    return (kinds.get(kind)?.length ?? 0) > MOST_PROBLEMS ? kind : problem.severity + problem.message;
  });
  return [...groups.values()].flatMap((group) => {
    const places = [...new Set(group.map(({ where = "" }) => where))].slice(0, FIRST_PLACES);
    const more =
      group.length > FIRST_PLACES
        ? `${places.join("") ? "" : "This"} and ${(group.length - places.length).toLocaleString("en")} more like it`
        : "";
    return group.slice(0, 1).map(({ severity, message, fix, remedy }) => ({
      severity,
      message,
      fix,
      remedy,
      places: places.join(", ") + more,
    }));
  });
}

const problemLine = ({ places, message, fix }: ProblemGroup): string =>
  [places && `${places}:`, message, fix].filter(Boolean).join(" ");

function columnLines(columns: readonly ColumnReport[]): string[] {
  const shown = ({ header, letter }: ColumnReport): string =>
    header ? `${quote(header)} (column ${letter})` : `column ${letter}`;
  const ignored = columns.filter(({ field }) => !field);
  const used = [...groupBy(columns, ({ field }) => field)].map(
    ([field, group]) => `  ${group.map(shown).join(" and ")} → ${field}`,
  );
  return used.length > 0
    ? [
        "Columns:",
        ...used,
        ...(ignored.length > 0 ? [`  Not imported: ${ignored.map(shown).join(", ")}`] : []),
      ]
    : [];
}

function listLines({ file, added, changed, removed, kept, unchanged }: ListReport): string[] {
  const lines = (verb: string, entries: readonly string[]): string[] => [
    ...entries.slice(0, MOST_ENTRIES).map((entry) => `  ${verb.padEnd(9)}${entry}`),
    ...(entries.length > MOST_ENTRIES
      ? [
          `  ${verb.padEnd(9)}${(entries.length - MOST_ENTRIES).toLocaleString("en")} more; --json lists them all`,
        ]
      : []),
  ];
  return [
    `${file}: ${added.length} added, ${changed.length} changed, ${removed.length} removed, ${unchanged} unchanged`,
    ...lines("added", added),
    ...lines("changed", changed),
    ...lines("removed", removed),
    ...(kept.length > 0 ? ["  These are not in the imported file and stay; --replace removes them:"] : []),
    ...lines("kept", kept),
  ];
}

/** The columns, what changes, the first entries and the notes. */
export function formatPlan({ columns, lists, preview, problems }: ImportPlan): string {
  const notes = groupProblems(problems.filter(({ severity }) => severity === "warning"));
  return [
    ...columnLines(columns),
    ...lists.flatMap(listLines),
    ...(preview.length > 0
      ? ["The first entries, as they will be published:", ...preview.map((line) => `  ${line}`)]
      : []),
    ...notes.map((note) => `Note: ${problemLine(note)}`),
  ].join("\n");
}

/** Why the import is refused, or undefined if it is not. */
export function formatErrors({ problems }: ImportPlan): string | undefined {
  const errors = problems.filter(({ severity }) => severity === "error");
  const lines = groupProblems(errors).map(problemLine);
  return errors.length < 2
    ? lines[0]
    : [`${count(errors.length, "problem")} to mend:`, ...lines].join("\n  ");
}

/** The options with which to try again, if any error has a remedy. Of two for one flag, the first counts. */
export function remedied(options: ImportOptions, { problems }: ImportPlan): ImportOptions | undefined {
  const remedies = groupProblems(problems).flatMap(({ remedy }) => remedy ?? []);
  return remedies.length > 0 ? remedies.reduceRight(withRemedy, options) : undefined;
}
