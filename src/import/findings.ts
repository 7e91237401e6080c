import { Doubt, ImportError } from "./import-error";
import type { ImportOptions, ImportProblem, Origin, Question } from "./types";
import { oneLine } from "./values/text";

/** Doubts of one kind get a question each up to this number, and share one after that. */
const MOST_OF_A_KIND = 4;
const CELLS_SHOWN = 5;
const ONE_BY_ONE = "each";

/** FNV-1a. An id is kept in the repository, which may be public, so it must not show what a cell says. */
export const hashText = (text: string): string =>
  (
    [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 0
  ).toString(36);

/** The errors, notes and questions of one reading of a file. */
export class Findings {
  readonly problems: ImportProblem[] = [];
  readonly questions = new Map<string, Question>();
  /** The options that answers have chosen, by the ids of their questions. The file is read again with them. */
  readonly chosen = new Map<string, ImportOptions>();
  /** The cells that answers were about. */
  readonly answeredCells = new Set<string>();
  hasErrors = false;
  private readonly lastRows = new Map<Question, Origin>();
  private readonly counts = new Map<string, number>();

  /** `scope` keeps the answers for one list apart from those for another. */
  constructor(
    readonly file: string,
    private readonly scope = "",
    private readonly answers: Readonly<Record<string, string>> = {},
  ) {}

  get isWaiting(): boolean {
    return [...this.questions.values()].some(({ answer, assumed }) => !answer && !assumed);
  }

  note(message: string, fix = "", origin?: Origin): void {
    this.problems.push({ severity: "warning", file: this.file, ...origin, message, fix });
  }

  refuse(error: Omit<ImportError, "name"> & { question?: string }, origin?: Origin, cell = ""): void {
    const { message, fix, remedy, doubt } = error;
    const { id: question = error.question, answer } = doubt ? this.ask(doubt, origin, cell) : {};
    const options = doubt?.readings.find(([option]) => option === answer)?.[2];
    if (question && options) this.chosen.set(question, options);
    this.problems.push({ severity: "error", file: this.file, ...origin, message, fix, remedy, question });
    this.hasErrors = true;
  }

  /** Runs `read`. An `ImportError` is recorded, so that every bad row can be named in one run. */
  attempt<T>(origin: Origin | undefined, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      return this.record(error, origin);
    }
  }

  /** Records an `ImportError`, and throws any other error on. */
  record(error: unknown, origin?: Origin): undefined {
    if (!(error instanceof ImportError)) throw error;
    this.refuse(error, origin);
  }

  /** A value as it is, or else the reading that is answered or assumed. Undefined while the question waits. */
  settle<T>(value: T | Doubt<T>, origin?: Origin, cell = ""): T | undefined {
    if (!(value instanceof Doubt)) return value;
    const { answer, assumed } = this.ask(value, origin, cell);
    return value.readings.find(([option]) => option === (answer ?? assumed))?.[2];
  }

  private ask(doubt: Doubt<unknown>, origin: Origin | undefined, cell: string): Question {
    const { kind, about, readings, waits } = doubt;
    const group = `${kind} ${readings.map(([option]) => option).join()}`;
    const idOf = (key: string): string =>
      `${kind}-${hashText(`${this.scope}\n${key || this.file.replace(/.*[/\\]| ?\(\d+\)/g, "")}`)}`;
    const [own, shared] = [idOf(about), idOf(group)];
    const earlier = this.counts.get(group) ?? 0;
    const isSettled = this.questions.has(own) || own in this.answers || this.answers[shared] === ONE_BY_ONE;
    const id = isSettled || waits || earlier < MOST_OF_A_KIND ? own : shared;
    if (!this.questions.has(id)) this.counts.set(group, earlier + 1);
    const question = this.questions.get(id) ?? this.newQuestion(id, doubt, id === shared);
    const isNewRow = origin && origin !== this.lastRows.get(question) && this.lastRows.set(question, origin);
    if (isNewRow && question.rows++ < CELLS_SHOWN)
      question.cells.push({ where: origin.where, text: oneLine(cell) });
    if (question.answer) this.answeredCells.add(cell);
    return question;
  }

  private newQuestion(id: string, { text, readings, waits }: Doubt<unknown>, isShared: boolean): Question {
    const labels = Object.fromEntries(readings.map(([option, label]) => [option, label]));
    if (isShared) labels[ONE_BY_ONE] = "They differ: ask about each";
    const options = [...readings.map(([option]) => option), ...(isShared ? [ONE_BY_ONE] : [])];
    const answer = options.find((option) => option === this.answers[id]);
    const whole = isShared ? `${text} The answer holds for all the cells like it.` : text;
    const assumed = waits || answer ? undefined : options[0];
    const question = { id, text: whole, options, labels, assumed, answer, cells: [], rows: 0 };
    this.questions.set(id, question);
    return question;
  }
}
