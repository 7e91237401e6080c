import { type ReactElement, useState, useSyncExternalStore } from "react";
import { parseText } from "../../../content/markdown";
import { isSampleImage } from "../../../content/read/file-names";
import { isDate, readDeadline } from "../../../content/time";
import { count } from "../../../content/wording";
import { groupBy } from "../../../lib/util/group-by";
import { formatIsoDate } from "../../../lib/time/moment";
import { toPlainLine } from "../../../lib/text/rich-text";
import { pageAddress } from "../../addresses";
import type { Drafts } from "../../drafts/drafts";
import { type Editor, getEditionStatus } from "../../editor";
import { Page, type ScreenProps } from "../../shell/page";
import { ProblemLinks } from "../../problems/problem-links";
import { askToConfirm } from "../../shell/questions";
import { formatWhen } from "../../shell/when";
import { Changes } from "../history";
import { type Launch, useLaunch } from "../use-launch";
import { findSeason, listTasks } from "./season";

function Unsaved({ drafts }: { drafts: Drafts }): ReactElement | null {
  useSyncExternalStore(drafts.changed.subscribe, drafts.changed.version);
  const forms = [...groupBy(drafts.all(), ([, { address }]) => address)];
  if (forms.length === 0) return null;

  async function discard(label: string, keys: string[]): Promise<void> {
    if (await askToConfirm(label, "This work has not been saved.", "Discard"))
      for (const key of keys) drafts.set(key, undefined);
  }

  return (
    <section className="card caution" aria-labelledby="unsaved">
      <h2 id="unsaved">Not saved yet</h2>
      <ul className="lines">
        {forms.map(([address, kept]) => {
          const { label = "", at = 0 } = kept[0]?.[1] ?? {};
          return (
            <li key={address}>
              <span className="wide">
                <a href={address} dir="auto">
                  {label}
                </a>
                <span className="quiet">Left {formatWhen(at)}</span>
              </span>
              <button
                type="button"
                aria-label={`Discard: ${label}`}
                onClick={() =>
                  void discard(
                    label,
                    kept.map(([key]) => key),
                  )
                }
              >
                Discard
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

const MOST_LACKS = 5;

function Lacks({ launch, editor }: { launch: Launch | undefined; editor: Editor }): ReactElement {
  if (!launch) return <p className="quiet">Checking…</p>;
  const { errors, lacks, standIns, warnings } = launch;
  const parts = [...groupBy(standIns, ({ place }) => place.replace(/ › .*/, ""))];
  const isOwn = ([part]: (typeof parts)[number]): number =>
    Number(part.endsWith(String(editor.year)) || !/\d$/.test(part));
  return (
    <>
      {errors.length > 0 && <p className="failure">The site cannot be published until this is fixed:</p>}
      {errors.length > 0 && <ProblemLinks problems={errors} />}
      {errors.length + lacks.length + standIns.length === 0 && (
        <p>Nothing is wrong or missing, and nothing made up is left.</p>
      )}
      <ul className="lines">
        {lacks.map(({ place, address }) => (
          <li key={place}>
            <a className="wide" href={address}>
              {place.replace(/^.*? › /, "")}
            </a>
            <span className="quiet">missing</span>
          </li>
        ))}
        {parts
          .sort((a, b) => isOwn(b) - isOwn(a))
          .slice(0, Math.max(MOST_LACKS - lacks.length, 1))
          .map(([part, problems]) => (
            <li key={part}>
              <a className="wide" href={problems[0]?.address}>
                {part}
              </a>
              <span className="quiet">{problems.length} to replace</span>
            </li>
          ))}
      </ul>
      <a className="more" href={pageAddress("checklist", editor.year)}>
        The whole checklist{warnings.length > 0 && `, with ${count(warnings.length, "warning")}`}
      </a>
    </>
  );
}

function Version({ settings: { version, github } }: Pick<Editor, "settings">): ReactElement {
  return (
    <p className="quiet">
      This site runs version {version}.{" "}
      {github ? (
        <>
          For the newest, open{" "}
          <a
            href={`https://github.com/${github.repo}/actions/workflows/upgrade.yml`}
            target="_blank"
            rel="noreferrer"
          >
            Update the site
          </a>{" "}
          on GitHub and press Run workflow.
        </>
      ) : (
        <>For the newest, run “npm run upgrade”.</>
      )}
    </p>
  );
}

/** What is live, what is lacking, and the way to what people come for. */
export function HomePage({ editor }: ScreenProps): ReactElement {
  const { year, currentYear, zone = "UTC", drafts } = editor;
  const launch = useLaunch(editor);
  const [now] = useState(Date.now);
  const [{ name, days, announcement, announcementUntil } = {}] = editor.getCollection("event").entries();
  const isAnnounced =
    announcement && now < (readDeadline(String(announcementUntil), zone)?.until ?? Infinity);
  const { season, sentence } = findSeason(
    Array.isArray(days) ? days.map(String).filter(isDate) : [],
    formatIsoDate(now, zone),
  );
  const standing = {
    current: "This is the edition that the site shows.",
    archive: `This edition is in the archive; the site shows ${currentYear}.`,
    draft: `This is a draft that visitors cannot see; the site shows ${currentYear}.`,
  }[getEditionStatus(year, currentYear)];
  return (
    <Page title={String(name ?? year)}>
      <p className="lead">
        {standing} {sentence}
      </p>
      {isAnnounced && (
        <p className="lead" dir="auto">
          Its announcement: “{toPlainLine(parseText(String(announcement)))}”
        </p>
      )}
      <Unsaved drafts={drafts} />
      {editor.store.paths.some((path) => isSampleImage(path)) && (
        <section className="card offer" aria-labelledby="offer">
          <div className="wide">
            <h2 id="offer">Is yours another congress?</h2>
            <p>Give its name, days, logo and colour, and see your own site at once.</p>
          </div>
          <a className="button" href={pageAddress("start", year)}>
            Make it yours
          </a>
        </section>
      )}
      <ul className="tasks" aria-label="Things to do">
        {listTasks(season, year).map(({ label, hint, icon, address }) => (
          <li key={label}>
            <a href={address} className={`icon ${icon}`}>
              <strong>{label}</strong>
              <span>{hint}</span>
            </a>
          </li>
        ))}
      </ul>
      <div className="columns">
        <section className="card" aria-labelledby="launch">
          <h2 id="launch">Before the launch</h2>
          <Lacks launch={launch} editor={editor} />
        </section>
        <section className="card" aria-labelledby="recent">
          <h2 id="recent">Recent changes</h2>
          <Changes editor={editor} most={3} />
          <a className="more" href={pageAddress("history", year)}>
            The whole history
          </a>
        </section>
      </div>
      <Version settings={editor.settings} />
    </Page>
  );
}
