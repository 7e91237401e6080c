import type { ReactElement } from "react";
import { count } from "../../../content/wording";
import type { Question } from "../../../import/types";

import type { PartProps } from "./part";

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
