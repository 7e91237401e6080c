import { type ReactElement, useMemo, useState } from "react";
import { getLanguageLabel, readLanguages } from "../../../changes/languages";
import { listKnownLanguages } from "../../../content/language-names";
import { nameLanguage } from "../../../content/translations/files";
import { planLanguageRemoval, planNewLanguage } from "../../../import/translations/edits";
import { pageAddress } from "../../addresses";
import type { Editor } from "../../editor";
import { saveAndTell } from "../../shell/notice";
import { askInDialog, askToConfirm } from "../../shell/questions";
import { go } from "../../shell/router";
import { useTask } from "../../shell/use-task";

/** Each language by its English name and its own, such as "Spanish (español)". */
function listChoices(taken: readonly string[]): { code: string; label: string }[] {
  const choices = listKnownLanguages().flatMap((code) => {
    const [english, own] = [getLanguageLabel(code), nameLanguage(code, code)];
    return taken.includes(code)
      ? []
      : { code, label: own && own !== english ? `${english} (${own})` : english };
  });
  return choices.sort((a, b) => a.label.localeCompare(b.label, "en"));
}

/** Adds and removes the site's other languages. */
export function Languages({ editor: { store, year } }: { editor: Editor }): ReactElement {
  const { main, others } = readLanguages(store.folder());
  const choices = useMemo(() => listChoices([main, ...others]), [main, others]);
  const [chosen, setChosen] = useState("");
  const task = useTask();

  async function add(): Promise<void> {
    if (!chosen) throw new Error("Choose a language first.");
    const name = getLanguageLabel(chosen);
    const warning = `Every page is then published in ${name} too. What is not translated yet shows in ${getLanguageLabel(main)}.`;
    if (!(await askToConfirm(`Add ${name}`, warning, "Add it"))) return;
    await saveAndTell(store, {
      message: `Added the language ${name}`,
      plan: () => planNewLanguage(store, chosen),
    });
    go(pageAddress("translations", year, { language: chosen }));
  }

  async function remove(code: string): Promise<void> {
    const name = getLanguageLabel(code);
    const answer = await askInDialog({
      place: [`Remove ${name}`],
      text: `The site is then no longer published in ${name}. History can bring it back.`,
      options: {
        keep: "Remove it, and keep its translations for later",
        all: "Remove it with its translations",
      },
    });
    if (!answer) return;
    await saveAndTell(store, {
      message: `Removed the language ${name}`,
      plan: () => planLanguageRemoval(store, code, answer === "keep"),
    });
  }

  return (
    <>
      <p className="lead">
        The site is written in {getLanguageLabel(main)}. In another language only its texts are translated:
        times, people and links are typed once.
      </p>
      <ul className="lines">
        {others.map((code) => (
          <li key={code} className="row">
            <strong className="wide">{getLanguageLabel(code)}</strong>
            <button
              type="button"
              className="danger"
              aria-label={`Remove ${getLanguageLabel(code)}`}
              disabled={task.isBusy}
              onClick={() => task.run(() => remove(code))}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <div className="row end">
        <label className="field">
          Another language
          <select value={chosen} onChange={({ target }) => setChosen(target.value)}>
            <option value="">Choose…</option>
            {choices.map(({ code, label }) => (
              <option key={code} value={code}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button type="button" className="primary" disabled={task.isBusy} onClick={() => task.run(add)}>
          Add
        </button>
        {task.failure}
      </div>
    </>
  );
}
