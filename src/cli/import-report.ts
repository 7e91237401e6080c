import { count, quote } from "../content/wording";
import { applyRemedy, groupProblems, type ProblemGroup } from "../import/findings";
import type {
  Advice,
  ColumnReport,
  Control,
  ImportOptions,
  ImportPlan,
  ListReport,
  Question,
} from "../import/types";
import { cut } from "../import/values/text";
import { groupBy } from "../lib/util/group-by";
import readline from "node:readline";

/**
 * Asks each question in turn, and gives the answers. An empty line takes what is assumed, or else leaves the
 * question open, and so does the end of the input.
 */
export function createPrompt(
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
): {
  ask(questions: readonly Question[]): Promise<Record<string, string>>;
  close(): void;
} {
  const terminal = readline.createInterface({ input, output });
  const lines = terminal[Symbol.asyncIterator]();
  // readline keeps Ctrl+C for itself, and the import would go on to write.
  terminal.on("SIGINT", () => process.exit(130));
  let isOver = false;

  async function answerTo(question: Question): Promise<string | undefined> {
    const { options, assumed } = question;
    output.write(`\n${questionLines(question, (_, at) => `${at + 1}.`).join("\n")}\n`);
    for (;;) {
      output.write(`Type a number, or Enter ${assumed ? "for what is assumed" : "to leave it open"}: `);
      const line = await lines.next();
      isOver = Boolean(line.done);
      const typed = isOver ? undefined : String(line.value).trim();
      if (!typed) return isOver ? undefined : assumed;
      const answer = options[Number(typed) - 1] ?? options.find((option) => option === typed);
      if (answer) return answer;
    }
  }

  return {
    async ask(questions) {
      const answers: Record<string, string> = {};
      for (const question of questions) {
        const answer = isOver ? undefined : await answerTo(question);
        if (answer) answers[question.id] = answer;
      }
      return answers;
    },
    close: () => terminal.close(),
  };
}

const MOST_ENTRIES = 20;

/** Quotes a value so that any shell takes it as one argument. */
export const shellValue = (value: string): string =>
  /^[\w./:+-]*$/.test(value) ? value : /["$`!]/.test(value) ? `'${value}'` : `"${value}"`;

/** Options as the flags of the command. */
export function formatFlags(options: ImportOptions): string {
  const { columns = [], set = {}, sheets = [], answers = {} } = options;
  const { year, headerRow, timeZone, dateOrder, encoding, replace, cancelMissing, strict } = options;
  const single = { year, "header-row": headerRow, "time-zone": timeZone, "date-order": dateOrder, encoding };
  return [
    ...sheets.map((sheet) => `--sheet ${shellValue(sheet)}`),
    ...columns.map(({ field, header }) => `--column ${field}=${shellValue(header)}`),
    ...Object.entries(set).map(([field, value]) => `--set ${field}=${shellValue(value)}`),
    ...Object.entries(single).flatMap(([flag, value]) =>
      value === undefined ? [] : `--${flag} ${shellValue(String(value))}`,
    ),
    ...Object.entries({ replace, "cancel-missing": cancelMissing, strict }).flatMap(([flag, isOn]) =>
      isOn ? `--${flag}` : [],
    ),
    ...Object.entries(answers).map(([id, option]) => `--answer ${id}=${shellValue(option)}`),
  ].join(" ");
}

/** How a user of the terminal reaches each control. */
const CONTROLS: Record<Control, string> = {
  column: "use --column",
  set: "use --set",
  sheet: "use --sheet",
  headerRow: "use --header-row",
  timeZone: "use --time-zone",
  encoding: "use --encoding",
  year: "use --year",
  photos: "use --photos FOLDER",
  fetchPhotos: "use --fetch-photos, or --photos FOLDER",
  answer: "use --answer",
  check: "run: npm run check",
  newEdition: "run: npm run new-edition --",
  event: "edit the edition's event.json",
};

/** Words a problem's fix for the terminal. It has no final full stop after a flag, which people would copy with it. */
export function formatFix({
  fix,
  advice,
  remedy,
}: {
  fix: string;
  advice?: Advice;
  remedy?: ImportOptions;
}): string {
  const parts = [fix, advice && `To ${advice.to}, ${CONTROLS[advice.use]}`, advice?.value];
  return [...parts, remedy && `For example: ${formatFlags(remedy)}`].filter(Boolean).join(" ");
}

export const problemLine = (problem: ProblemGroup): string =>
  [problem.places && `${problem.places}:`, problem.message, formatFix(problem)].filter(Boolean).join(" ");

function columnLines(columns: readonly ColumnReport[]): string[] {
  const shown = ({ header, letter }: ColumnReport): string =>
    header ? `${quote(header)} (column ${letter})` : `column ${letter}`;
  const leftOut = (column: ColumnReport): string => {
    const { examples = [], mightBe, letter, isPrivate } = column;
    const values = isPrivate ? "private" : examples.map(quote).join(", ") || "empty";
    return `    ${shown(column)}: ${values}${mightBe ? `. It might be ${mightBe}: --column ${mightBe}=${letter}` : ""}`;
  };
  const ignored = columns.filter(({ field }) => !field).map(leftOut);
  const used = [...groupBy(columns, ({ field }) => field)].map(
    ([field, group]) => `  ${group.map(shown).join(" and ")} → ${field}`,
  );
  return columns.length > 0
    ? ["Columns:", ...used, ...(ignored.length > 0 ? ["  Not imported:", ...ignored] : [])]
    : [];
}

/** Formats a question with its cells and options. `nameOption` gives the text that the user types to choose an option. */
function questionLines(question: Question, nameOption: (option: string, at: number) => string): string[] {
  const { text, cells, rows, options, labels, assumed } = question;
  const width = Math.max(...options.map((option, at) => nameOption(option, at).length));
  return [
    text,
    ...cells.map((cell) => `    ${cell.where}: ${cut(cell.text, 100)}`),
    ...(rows > cells.length ? [`    and ${count(rows - cells.length, "more row")}`] : []),
    ...options.map(
      (option, at) =>
        `  ${nameOption(option, at).padEnd(width)}  ${labels[option]}${option === assumed ? " (assumed)" : ""}`,
    ),
  ];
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
  const cancelling = file.endsWith("/schedule.json") ? "--cancel-missing marks them cancelled, and " : "";
  return [
    `${file}: ${added.length} added, ${changed.length} changed, ${removed.length} removed, ${unchanged} unchanged`,
    ...lines("added", added),
    ...lines("changed", changed),
    ...lines("removed", removed),
    ...(kept.length > 0
      ? [`  These are not in the imported file and stay; ${cancelling}--replace removes them:`]
      : []),
    ...lines("kept", kept),
  ];
}

/** Formats the whole report: the columns, the changes, the first entries, the notes and the questions. */
export function formatPlan({ columns, lists, preview, problems, questions, answered }: ImportPlan): string {
  const notes = groupProblems(problems.filter(({ severity }) => severity === "warning"));
  return [
    ...columnLines(columns),
    ...lists.flatMap(listLines),
    ...(preview.length > 0
      ? ["The first entries, as they will be published:", ...preview.map((line) => `  ${line}`)]
      : []),
    ...notes.map((note) => `Note: ${problemLine(note)}`),
    ...answered.map(
      ({ id, text, labels, answer = "" }) => `Answered: ${text} ${labels[answer]} (--answer ${id}=${answer})`,
    ),
    ...questions.map(
      (question) =>
        `Question: ${questionLines(question, (option) => `--answer ${question.id}=${option}`).join("\n")}`,
    ),
  ].join("\n");
}

/** Why the import is refused, or undefined if it is not. */
export function formatErrors({ problems }: ImportPlan): string | undefined {
  const errors = problems.filter(({ severity }) => severity === "error");
  const lines = groupProblems(errors).map(problemLine);
  return errors.length < 2 ? lines[0] : [`${count(errors.length, "problem")} to fix:`, ...lines].join("\n  ");
}

/** The options with which to try again, if there is a question or an error with a remedy. */
export function nextOptions(
  options: ImportOptions,
  { problems, questions }: ImportPlan,
): ImportOptions | undefined {
  const remedies = problems.flatMap(({ remedy, question }) => (remedy && !question ? remedy : []));
  const distinct = [...new Map(remedies.map((remedy) => [formatFlags(remedy), remedy])).values()];
  const answers = Object.fromEntries(questions.map(({ id, options: [first = ""] }) => [id, first]));
  if (distinct.length + questions.length === 0) return undefined;
  return { ...distinct.reduceRight(applyRemedy, options), answers: { ...options.answers, ...answers } };
}
