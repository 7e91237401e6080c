import { type ReactElement, useState } from "react";
import { addFiles, type Edit, removeFiles } from "../../changes/edits";
import { planEdition } from "../../content/new-edition/plan";
import { identify } from "../../content/read/json-file";
import { formAddress, pageAddress } from "../addresses";
import { getFileLabel } from "../../changes/languages";
import { useDraft } from "../drafts/use-draft";
import { getEditionStatus } from "../editor";
import { locateInForms, type ShownProblem, showProblems } from "../problems/shown-problems";
import { saveAndTell } from "../shell/notice";
import { Page, type ScreenProps } from "../shell/page";
import { askToConfirm } from "../shell/questions";
import { go } from "../shell/router";
import { useTask } from "../shell/use-task";
import { ProblemLinks } from "../problems/problem-links";

export interface Started {
  year: number;
  review: ShownProblem[];
}

/** What is left to do in an edition that has just been started. */
function NextSteps({ year, review }: Started): ReactElement {
  return (
    <section aria-label="Next steps">
      <h2>Next steps for {year}</h2>
      <ol>
        <li>
          <a href={formAddress(year, "event")}>Set its days and its registration link.</a>
        </li>
        <li>
          <a href={formAddress(year, "home")}>Read its home page through.</a>
        </li>
        <li>Add its dates, people and programme, and come back here to make it current.</li>
      </ol>
      {review.length > 0 && (
        <p>Look at these too. They name a year or a date, or lead to a page that {year} does not have yet.</p>
      )}
      <ProblemLinks problems={review} />
    </section>
  );
}

/** Starting next year's edition, and making it the one that the site shows. */
export function EditionsPage({ editor }: ScreenProps): ReactElement {
  const { store, drafts, currentYear } = editor;
  const task = useTask();
  const [next, setNext] = useState(String((store.years[0] ?? editor.year) + 1));
  // The steps are kept as a draft, so that they are still here after each has been followed.
  const steps = useDraft<Started | null>(drafts, {
    key: "next steps",
    address: pageAddress("editions", undefined),
    initial: null,
    getLabel: (started) => `The next steps for ${started?.year}`,
    isChanged: Boolean,
  });
  const started = steps.work;

  async function start(): Promise<void> {
    let review: ShownProblem[] = [];
    async function plan(): Promise<Edit[]> {
      const edition = await store.runWithPictures((folder) => planEdition(folder, next, store.checkOptions));
      const folder = store.folder(Object.entries(edition.files).map(([file, data]) => ({ file, data })));
      review = edition.review.flatMap(({ text: message, ...place }) => {
        const kind = identify(place.file)?.kind;
        return kind
          ? { place: `${getFileLabel(kind)} ${next}`, message, fix: "", address: formAddress(next, kind) }
          : { ...locateInForms(folder, place), message, fix: "" };
      });
      review.push(...showProblems(edition.obstacles, folder));
      return addFiles(edition.files);
    }
    await saveAndTell(store, { message: `Started the edition of ${next}`, plan });
    steps.update(() => ({ year: Number(next), review }));
    setNext(String(Number(next) + 1));
  }

  async function makeCurrent(year: number): Promise<void> {
    if (
      !(await askToConfirm(
        `Make ${year} current`,
        `The site will show ${year} from now on.`,
        "Make it current",
      ))
    )
      return;
    const site = editor.getCollection("site");
    const base = [...site.entries()];
    const edit = { base, wanted: [{ ...base[0], currentEdition: year }] };
    await saveAndTell(store, {
      message: `Made ${year} the current edition`,
      plan: () => site.toEdits(edit),
    });
    if (year === started?.year) steps.discard();
    go(pageAddress("editions", year), "replaceState");
  }

  async function remove(year: number): Promise<void> {
    if (
      !(await askToConfirm(`Remove ${year}`, "Its lists, pages, photos and files all go with it.", "Remove"))
    )
      return;
    await saveAndTell(store, {
      message: `Removed the edition of ${year}`,
      isRemoval: true,
      plan: () =>
        removeFiles(
          store,
          store.paths.filter((file) => file.startsWith(`${year}/`)),
        ),
    });
    if (year === started?.year) steps.discard();
  }

  return (
    <Page title={"Editions"}>
      <p>
        The site shows the current edition. Earlier ones are its archive, and a later one is a draft that is
        not published.
      </p>
      <ul className="lines">
        {store.years.map((year) => (
          <li key={year} className="row">
            <span className="wide">
              <strong>{year}</strong>
              <span className="quiet">{getEditionStatus(year, currentYear)}</span>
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
        <>
          <NextSteps {...started} />
          <button type="button" onClick={() => steps.discard()}>
            I have done these
          </button>
        </>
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
      <h2>Another congress</h2>
      <p>
        <a href={pageAddress("start", editor.year)}>Make it yours</a> removes every edition, and starts an
        empty site with your own name, days, logo and colour.
      </p>
    </Page>
  );
}
