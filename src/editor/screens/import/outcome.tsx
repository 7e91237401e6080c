import type { ReactElement } from "react";
import { identify } from "../../../content/read/json-file";
import { count } from "../../../content/wording";
import { applyRemedy, groupProblems } from "../../../import/findings";
import type { ImportOptions, Question } from "../../../import/types";
import { getFileLabel } from "../../../changes/languages";
import { isError } from "../../../content/problem";
import { describeProblem, type PartProps } from "./shared";

/** What the file leaves in doubt. Each answer changes the entries beside it at once. */
export function Questions({ plan, options, onChange }: PartProps): ReactElement | null {
  // The order is by id, so that a question stays in its place when it is answered.
  const questions = [...plan.questions, ...plan.answered].sort((a, b) => a.id.localeCompare(b.id));
  if (questions.length === 0) return null;
  const answerTo = ({ id, answer }: Question): string | undefined => options.answers?.[id] ?? answer;
  return (
    <section aria-label="Questions">
      <h2>
        {plan.questions.length > 0 ? `${count(plan.questions.length, "question")} for you` : "Your answers"}
      </h2>
      {questions.map((question) => {
        const { id, text, labels, cells, rows, assumed } = question;
        return (
          <fieldset key={id} className={`card question ${answerTo(question) ? "" : "caution"}`}>
            <legend dir="auto">{text}</legend>
            <ul className="quiet">
              {cells.map(({ where, text: cell }, at) => (
                <li key={at} dir="auto">
                  {where}: {cell}
                </li>
              ))}
              {rows > cells.length && cells.length > 0 && (
                <li>and {count(rows - cells.length, "more row")}</li>
              )}
            </ul>
            {question.options.map((option) => (
              <label key={option} className="choice">
                <input
                  type="radio"
                  name={id}
                  checked={answerTo(question) === option}
                  onChange={() => onChange({ ...options, answers: { ...options.answers, [id]: option } })}
                />
                <span dir="auto">
                  {labels[option] ?? option}{" "}
                  {option === assumed && !answerTo(question) && (
                    <span className="quiet">(taken until you answer)</span>
                  )}
                </span>
              </label>
            ))}
          </fieldset>
        );
      })}
    </section>
  );
}

const MOST_LINES = 200;

function listLabel(file: string): string {
  const kind = identify(file)?.kind;
  return kind ? getFileLabel(kind) : file;
}

function Entries({
  title,
  lines,
  isOpen,
}: {
  title: string;
  lines: string[];
  isOpen?: boolean;
}): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <details open={isOpen || lines.length <= 5}>
      <summary>{title}</summary>
      <ul>
        {lines.slice(0, MOST_LINES).map((line, at) => (
          <li key={at} dir="auto">
            {line}
          </li>
        ))}
        {lines.length > MOST_LINES && <li>and {count(lines.length - MOST_LINES, "other")}</li>}
      </ul>
    </details>
  );
}

/** The label of the button that applies a remedy. */
function describeRemedy(
  { columns = [], set = {}, sheets = [], timeZone, dateOrder, encoding }: ImportOptions,
  fieldLabel: PartProps["fieldLabel"],
): string {
  const words = [
    ...columns.map(({ field, header }) =>
      header ? `${fieldLabel(field)}: column ${header}` : `Leave out ${fieldLabel(field)}`,
    ),
    ...Object.entries(set).map(([field, value]) => `${fieldLabel(field)}: ${value}`),
    ...sheets,
    timeZone,
    dateOrder && (dateOrder === "dmy" ? "Day first" : "Month first"),
    encoding,
  ];
  return words.filter(Boolean).join(", ") || "Do that";
}

/** What stands in the way, and else what will be added, changed and removed. */
export function Outcome({ plan, options, fieldLabel, onChange }: PartProps): ReactElement {
  const isRefused = plan.problems.some(isError);
  const problems = groupProblems(
    plan.problems.filter((problem) => !problem.question && (!isRefused || isError(problem))),
  ).map((problem) => ({ ...problem, ...describeProblem(problem) }));
  return (
    <section aria-label="Outcome" aria-live="polite">
      <h2>
        {isRefused
          ? "It cannot be imported yet"
          : plan.changes.length > 0
            ? "What will change"
            : "Nothing would change"}
      </h2>
      <ul className="problems">
        {problems.map(({ severity, places, message, fix, remedy }, at) => (
          <li key={at}>
            <strong className={severity === "error" ? "failure" : ""}>{places}</strong> {message}{" "}
            <span className="quiet">{fix}</span>{" "}
            {remedy && (
              <button type="button" onClick={() => onChange(applyRemedy(options, remedy))}>
                {describeRemedy(remedy, fieldLabel)}
              </button>
            )}
          </li>
        ))}
      </ul>
      {!isRefused &&
        plan.lists.map(({ file, added, changed, removed, kept, unchanged }) => (
          <div key={file}>
            {plan.lists.length > 1 && <h3>{listLabel(file)}</h3>}
            <Entries title={`${added.length} added`} lines={added} />
            <Entries title={`${changed.length} changed`} lines={changed} />
            <Entries title={`${removed.length} removed`} lines={removed} isOpen />
            <Entries title={`${kept.length} kept, though not in the file`} lines={kept} />
            {unchanged > 0 && (
              <p className="quiet">{count(unchanged, "entry stays as it is", "entries stay as they are")}.</p>
            )}
          </div>
        ))}
      {!isRefused && plan.rows.length === 0 && (
        <Entries title="The first, as they will be published" lines={plan.preview} isOpen />
      )}
    </section>
  );
}
