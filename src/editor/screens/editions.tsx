import { type ReactElement, useState } from "react";
import { type FileChange, under } from "../../content/folder";
import { planEdition } from "../../content/new-edition/plan";
import { identify } from "../../content/read/json-file";
import { formAddress, pageAddress } from "../addresses";
import { labelOf } from "../collections/labels";
import type { Editor } from "../editor";
import { type ShownProblem, shownProblems } from "../save/shown-problems";
import { standingOf } from "../shell/bar";
import { saveAndTell } from "../shell/notice";
import { useTask } from "../shell/use-task";
import { NextSteps, type Started } from "./next-steps";

/** Starting next year's edition, and making it the one that the site shows. */
export function EditionsPage({ editor }: { editor: Editor }): ReactElement {
  const { store, forms, currentYear } = editor;
  const task = useTask();
  const [next, setNext] = useState(String((store.years[0] ?? editor.year) + 1));
  const [started, setStarted] = useState<Started>();

  async function start(): Promise<void> {
    let review: ShownProblem[] = [];
    async function plan(): Promise<readonly FileChange[]> {
      const edition = await store.withPictures((folder) => planEdition(folder, next, store.checkOptions));
      const folder = store.folder(edition.changes);
      review = edition.review.flatMap(({ text: message, ...place }) => {
        const kind = identify(place.file)?.kind;
        return kind
          ? { place: `${labelOf(kind)} ${next}`, message, fix: "", address: formAddress(next, kind) }
          : shownProblems([{ ...place, message, fix: "" }], folder);
      });
      review.push(...shownProblems(edition.obstacles, folder));
      return edition.changes;
    }
    await saveAndTell(store, { message: `Start the edition of ${next}`, plan });
    setStarted({ year: Number(next), review });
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

  async function remove(year: number): Promise<void> {
    if (!confirm(`Remove the whole edition of ${year}, with its lists, pages, photos and files?`)) return;
    await saveAndTell(store, {
      message: `Remove the edition of ${year}`,
      isRemoval: true,
      plan: () => under(String(year), store.paths).map((file) => ({ file: `${year}/${file}`, data: null })),
    });
    if (year === started?.year) setStarted(undefined);
    if (year === editor.year) location.assign(pageAddress("editions", undefined));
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
              <>
                <button
                  type="button"
                  disabled={task.isBusy}
                  aria-label={`Make current: ${year}`}
                  onClick={() => task.run(() => makeCurrent(year))}
                >
                  Make current
                </button>
                <button
                  type="button"
                  disabled={task.isBusy}
                  aria-label={`Remove ${year}`}
                  onClick={() => task.run(() => remove(year))}
                >
                  Remove
                </button>
              </>
            )}
            <a className="button" aria-label={`Edit ${year}`} href={formAddress(year, "event")}>
              Edit
            </a>
          </li>
        ))}
      </ul>
      {started ? (
        <NextSteps {...started} />
      ) : (
        <>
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
        </>
      )}
      {task.failure}
    </main>
  );
}
