import { type ReactElement, useState } from "react";
import type { FileChange } from "../../content/folder";
import { planEdition } from "../../content/new-edition/plan";
import { formAddress, pageAddress } from "../addresses";
import type { Editor } from "../editor";
import { type ShownProblem, shownProblems } from "../save/shown-problems";
import { standingOf } from "../shell/bar";
import { ProblemLinks } from "../shell/problem-links";
import { saveAndTell } from "../shell/notice";
import { useTask } from "../shell/use-task";

/** Starting next year's edition, and making it the one that the site shows. */
export function EditionsPage({ editor }: { editor: Editor }): ReactElement {
  const { store, forms, currentYear } = editor;
  const task = useTask();
  const [next, setNext] = useState(String((store.years[0] ?? editor.year) + 1));
  const [started, setStarted] = useState<{ year: number; review: ShownProblem[] }>();

  async function start(): Promise<void> {
    let review: ShownProblem[] = [];
    async function plan(): Promise<readonly FileChange[]> {
      const edition = await store.withPictures((folder) => planEdition(folder, next, store.checkOptions));
      review = edition.review.map(({ file, line, text }) => ({
        place: `${file}, line ${line}`,
        message: text,
        fix: "",
        address: pageAddress("text", next, { file, line: String(line) }),
      }));
      review.push(...shownProblems(edition.obstacles, store.folder(edition.changes)));
      return edition.changes;
    }
    await saveAndTell(store, { message: `Start the edition of ${next}`, plan });
    setStarted({ year: Number(next), review });
    setNext(String(Number(next) + 1));
  }

  async function makeCurrent(year: number): Promise<void> {
    const site = forms.named("site");
    if (!site) throw new Error("site.json cannot be read. Mend it from the Checklist first.");
    if (!confirm(`Show ${year} on the site from now on?`)) return;
    const shown = forms.entriesOf(site);
    const edit = { shown, saved: [{ ...shown[0], currentEdition: year }] };
    await saveAndTell(store, {
      message: `Make ${year} the current edition`,
      plan: () => site.merge(edit).changes,
    });
    location.assign(pageAddress("editions", year));
  }

  return (
    <main className="own page">
      <h1>Editions</h1>
      <p>
        The site shows the current edition. Earlier ones are its archive, and a later one is a draft that is
        not published.
      </p>
      <ul className="lines">
        {store.years.map((year) => (
          <li key={year} className="row">
            <span className="wide">
              <strong>{year}</strong>
              <span className="quiet">{standingOf(year, currentYear)}</span>
            </span>
            {year !== currentYear && (
              <button
                type="button"
                disabled={task.isBusy}
                aria-label={`Make current: ${year}`}
                onClick={() => task.run(() => makeCurrent(year))}
              >
                Make current
              </button>
            )}
            <a className="button" aria-label={`Edit ${year}`} href={formAddress(year, "event")}>
              Edit
            </a>
          </li>
        ))}
      </ul>
      <h2>Start the next edition</h2>
      <p>It begins as a draft with this year's name, home page and pages, and with empty lists.</p>
      <div className="row end">
        <label className="field">
          Year
          <input
            inputMode="numeric"
            size={6}
            value={next}
            onChange={({ target }) => setNext(target.value.trim())}
          />
        </label>
        <button type="button" className="primary" disabled={task.isBusy} onClick={() => task.run(start)}>
          Start {next}
        </button>
      </div>
      {task.failure}
      {started && (
        <section aria-label="Next steps">
          <h2>Next steps for {started.year}</h2>
          <ol>
            <li>
              <a href={formAddress(started.year, "event")}>Set its days and its registration link.</a>
            </li>
            <li>
              <a href={formAddress(started.year, "home")}>Read its home page through.</a>
            </li>
            <li>Add its dates, people and programme, and come back here to make it current.</li>
          </ol>
          {started.review.length > 0 && (
            <p>
              Look at these too. They name a year or a date, or lead to a page that {started.year} does not
              have yet.
            </p>
          )}
          <ProblemLinks problems={started.review} inNewTab />
        </section>
      )}
    </main>
  );
}
