import { hashText } from "../lib/text/hashes";
import { Doubt, ImportError } from "./import-error";
import type { Advice, ImportOptions, ImportProblem, Origin, Question } from "./types";
import { oneLine } from "./values/text";
import { groupBy } from "../lib/util/group-by";

/** If one kind of problem comes up more often than this, the report gives a count instead of listing each. */
const MOST_PROBLEMS = 10;
const FIRST_PLACES = 5;

export interface ProblemGroup extends ImportProblem {
  /** "Row 3", or "Row 3, Row 4 and 12 more like it". Empty for a problem with the whole file. */
  places: string;
}

/** Sorts the problems by row, and merges those that many rows share into one. */
export function groupProblems(problems: readonly ImportProblem[]): ProblemGroup[] {
  const classifyProblem = ({ severity, message }: ImportProblem): string =>
    severity + message.replace(/"(?:[^"\\]|\\.)*"|\d+/g, "");
  const inOrder = problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const kinds = groupBy(inOrder, classifyProblem);
  const groups = groupBy(inOrder, (problem) => {
    const kind = classifyProblem(problem);
    return (kinds.get(kind)?.length ?? 0) > MOST_PROBLEMS ? kind : problem.severity + problem.message;
  });
  return [...groups.values()].flatMap((group) => {
    const places = [...new Set(group.map(({ where = "" }) => where))].slice(0, FIRST_PLACES);
    const more =
      group.length > FIRST_PLACES
        ? `${places.join("") ? "" : "This"} and ${(group.length - places.length).toLocaleString("en")} more like it`
        : "";
    return group.slice(0, 1).map((first) => ({ ...first, places: places.join(", ") + more }));
  });
}

/** Adds a remedy to the options. If both choose a column for one field, the remedy's column wins. */
export const applyRemedy = (options: ImportOptions, remedy: ImportOptions): ImportOptions => ({
  ...options,
  ...remedy,
  columns: [...(options.columns ?? []), ...(remedy.columns ?? [])],
  set: { ...options.set, ...remedy.set },
});

/** The first doubts of one kind get a question each. Any after this number share one question. */
const MOST_OF_A_KIND = 4;
const CELLS_SHOWN = 5;
export const ASK_ABOUT_EACH = "each";

type Answers = Readonly<Record<string, string>>;

/** All the answers that one reading of a file can use, by the ids of their questions. */
export interface KnownAnswers {
  /** The answers that were given for this import. */
  given?: Answers;
  /** The answers that earlier imports saved. */
  saved?: Answers;
  /** For each doubt that was part of a shared question, the answer to that question. */
  shared?: ReadonlyMap<string, string>;
}

/** One question that stands for many doubts of one kind. */
interface SharedQuestion {
  question: Question;
  /** The ids that the doubts would have as questions of their own. */
  members: Set<string>;
}

type Refusal = Omit<ImportError, "name"> & Pick<ImportProblem, "question" | "checkerProblem" | "field">;

export const splitFix = (fix: string | Advice): Pick<ImportProblem, "fix" | "advice"> =>
  typeof fix === "string" ? { fix } : { fix: "", advice: fix };

/** Collects the errors, notes and questions that come up while a file is read. */
export class Findings {
  readonly problems: ImportProblem[] = [];
  readonly questions = new Map<string, Question>();
  /** The options that answers have chosen, by the ids of their questions. The file is read again with them. */
  readonly chosen = new Map<string, ImportOptions>();
  /** The texts of the cells that an answer was about. */
  readonly answeredCells = new Set<string>();
  /** The answers to save for later imports. Undefined removes one that was saved. */
  readonly answersToSave = new Map<string, string | undefined>();
  /** For each row, the questions that it raised, with the text of the cell. */
  readonly doubtsByRow = new Map<Origin, { question: Question; text: string }[]>();
  /** The rows that must not be published. */
  readonly withheldRows = new Set<Origin>();
  hasErrors = false;
  private readonly lastRows = new Map<Question, Origin>();
  private readonly askedAlone = new Map<string, Set<string>>();
  private readonly sharedByGroup = new Map<string, SharedQuestion>();

  /** `scope` keeps the answers for one list apart from those for another. */
  constructor(
    readonly file: string,
    private readonly scope = "",
    private readonly answers: KnownAnswers = {},
  ) {}

  /** Whether a question that assumes nothing is still unanswered. */
  get isWaiting(): boolean {
    return [...this.questions.values()].some(({ answer, assumed }) => !answer && !assumed);
  }

  note(message: string, fix: string | Advice = "", origin?: Origin): void {
    this.problems.push({ severity: "warning", file: this.file, ...origin, message, ...splitFix(fix) });
  }

  refuse(error: Refusal, origin?: Origin, cell = ""): void {
    const { message, fix, remedy, doubt, checkerProblem, field } = error;
    const { id: question = error.question, answer } = doubt ? this.ask(doubt, origin, cell) : {};
    const options = doubt?.readings.find(([option]) => option === answer)?.[2];
    if (question && options) this.chosen.set(question, options);
    const details = { message, ...splitFix(fix), remedy, question, checkerProblem, field };
    this.problems.push({ severity: "error", file: this.file, ...origin, ...details });
    this.hasErrors = true;
  }

  /** Runs `read` and records any `ImportError` instead of throwing it, so that one run can name every bad row. */
  attempt<T>(origin: Origin | undefined, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      return this.record(error, origin);
    }
  }

  /** Records an `ImportError`. Any other error is a bug, and is thrown again. */
  record(error: unknown, origin?: Origin): undefined {
    if (!(error instanceof ImportError)) throw error;
    this.refuse(error, origin);
  }

  /** Returns a plain value unchanged. For a doubt it returns the answered or assumed value, if there is one. */
  settle<T>(value: T | Doubt<T>, origin?: Origin, cell = ""): T | undefined {
    if (!(value instanceof Doubt)) return value;
    const { answer, assumed } = this.ask(value, origin, cell);
    return value.readings.find(([option]) => option === (answer ?? assumed))?.[2];
  }

  /**
   * Adds the shared questions to the others, once the whole file has been read. Each gets an id that is made from
   * all of its cells, so that an answer can never apply to a cell that the user was not asked about.
   */
  finishSharedQuestions(): SharedQuestion[] {
    const all = [...this.sharedByGroup.values()];
    for (const { question, members } of all) {
      question.id += `-${hashText([...members].sort().join())}`;
      question.answer = question.options.find((option) => option === this.answers.given?.[question.id]);
      if (question.answer) question.assumed = undefined;
      this.questions.set(question.id, question);
    }
    return all;
  }

  private makeId(kind: string, about: string): string {
    const text = about || this.file.replace(/.*[/\\]| ?\(\d+\)/g, "");
    // The ids in saved answers were made without the second half of each surrogate pair, such as an emoji's.
    return `${kind}-${hashText(`${this.scope}\n${text.replace(/[\uDC00-\uDFFF]/g, "")}`)}`;
  }

  private ask(doubt: Doubt<unknown>, origin: Origin | undefined, cell: string): Question {
    const id = this.makeId(doubt.kind, doubt.about);
    const question = this.questions.get(id) ?? this.openQuestion(id, doubt);
    const isNewRow = origin && origin !== this.lastRows.get(question) && this.lastRows.set(question, origin);
    if (isNewRow && question.rows++ < CELLS_SHOWN)
      question.cells.push({ where: origin.where, text: oneLine(cell) });
    if (origin)
      this.doubtsByRow.set(origin, [...(this.doubtsByRow.get(origin) ?? []), { question, text: cell }]);
    if (question.answer) this.answeredCells.add(cell);
    return question;
  }

  private openQuestion(id: string, doubt: Doubt<unknown>): Question {
    const { kind, text, readings, waits, savedUnder } = doubt;
    const { given = {}, saved = {}, shared } = this.answers;
    const options = readings.map(([option]) => option);
    const labels = Object.fromEntries(readings.map(([option, label]) => [option, label]));
    const getSavedId = (option: string): string | undefined =>
      savedUnder ? savedUnder[option] && this.makeId(kind, savedUnder[option]) : id;
    const earlier = saved[id] ?? options.find((option) => saved[getSavedId(option) ?? ""] === option);
    const answer = options.find((option) => option === (given[id] ?? shared?.get(id) ?? earlier));

    // An older file may hold one answer for a whole kind of doubt. It says nothing of which cells it was about,
    // so it is only assumed, and the question is asked.
    const group = `${kind} ${options.join()}`;
    const likeliest = options.find((option) => option === saved[this.makeId(kind, group)]) ?? options[0];
    const assumed = waits || answer ? undefined : likeliest;
    const question: Question = { id, text, options, labels, assumed, answer, cells: [], rows: 0 };

    const sharedQuestion =
      waits || earlier || shared?.has(id) ? undefined : this.shareQuestion(group, question, kind);
    if (sharedQuestion && !answer) return sharedQuestion;
    if (answer) {
      for (const oldId of [id, earlier && getSavedId(earlier)])
        if (oldId) this.answersToSave.set(oldId, undefined);
      const savedId = getSavedId(answer);
      if (savedId) this.answersToSave.set(savedId, answer);
    }
    this.questions.set(id, question);
    return question;
  }

  /** Returns the question that a doubt shares with others of its group, unless it is one of the group's first few. */
  private shareQuestion(group: string, own: Question, kind: string): Question | undefined {
    const alone = this.askedAlone.get(group) ?? new Set();
    if (alone.size < MOST_OF_A_KIND) return void this.askedAlone.set(group, alone.add(own.id));
    const shared = this.sharedByGroup.get(group) ?? {
      members: new Set(),
      question: {
        ...own,
        id: kind,
        text: `${own.text} The answer holds for all the cells like it.`,
        options: [...own.options, ASK_ABOUT_EACH],
        labels: { ...own.labels, [ASK_ABOUT_EACH]: "They differ: ask about each" },
        assumed: own.assumed ?? own.options[0],
        answer: undefined,
        cells: [],
      },
    };
    this.sharedByGroup.set(group, shared);
    shared.members.add(own.id);
    return shared.question;
  }
}
