import { type ReactElement, useState } from "react";
import type { Edition } from "../../content/model";
import type { SiteMap } from "../../content/site-map";
import { formatMoment, readInstant } from "../../lib/time/moment";
import { stripLanguage } from "../../lib/addresses/languages";
import { addTrailingSlash } from "../../lib/addresses/routes";
import type { Editor } from "../editor";
import { go } from "../shell/router";
import { type Clicked, findField, type OpenForm } from "./find-field";
import { Frame } from "./frame";
import { usePage, useShownContent } from "./use-page";
import type { Trial } from "./use-trial";

export interface PreviewProps {
  editor: Editor;
  trial: Trial | undefined;
  /** The page that shows the work. Without it, the home page. */
  findPath?(map: SiteMap): string;
  /** The language to show it in, if not the main one. */
  language?: string;
  /** The text that is being edited. */
  subject?: string;
  /** Why the page does not show the work yet. */
  note?: string;
  form?: OpenForm;
}

const WIDTHS = { Phone: 360, Desktop: 1200 };

/** The width and the moment stay as they were chosen, from one form to the next. */
let chosen = { width: innerWidth < 700 ? WIDTHS.Phone : WIDTHS.Desktop, moment: "" };

/** The real page for work that is not saved, at the width of a phone or a desktop and at any moment. */
export default function Preview({
  editor,
  trial,
  findPath,
  language,
  subject,
  note,
  form,
}: PreviewProps): ReactElement {
  const [view, setView] = useState(chosen);
  const [opened] = useState(Date.now);
  const [visited, setVisited] = useState<string>();
  const shown = useShownContent(editor, trial);
  const { content, isBehind } = shown;
  const routes = content?.siteMap.routes ?? [];
  const bases = content?.languages.map(({ base }) => base) ?? [];
  const base = content?.languages.find(({ code }) => code === language)?.base ?? "";
  function exists(address: string): boolean {
    const [wanted] = stripLanguage(address, bases).split("#");
    return routes.some(({ path }) => path === wanted);
  }
  const own = base + ((content && findPath?.(content.siteMap)) ?? "/");
  const path = visited && exists(visited) ? visited : own;
  const findEdition = (wanted?: number): Edition | undefined =>
    content?.editions.find(({ year }) => year === wanted);
  const { timeZone: zone = "UTC", days = [] } =
    (findEdition(editor.year) ?? findEdition(content?.site.currentEdition))?.event ?? {};
  const page = usePage(editor, shown, path, readInstant(view.moment, zone) ?? opened);
  const choose = (change: Partial<typeof chosen>): void => setView((chosen = { ...view, ...change }));

  function follow(address: string): boolean {
    const [to = "", hash] = address.replace(/\?[^#]*/, "").split("#");
    const wanted = addTrailingSlash(to || (path.split("#")[0] ?? "")) + (hash ? `#${hash}` : "");
    if (exists(wanted)) setVisited(wanted);
    return exists(wanted) && wanted !== path;
  }

  function goToField(clicked: Clicked): void {
    const found = findField(editor, form, clicked);
    if (found?.address) go(found.address);
    else if (found) form?.leadTo(found.path);
  }

  const pages = routes
    .filter((route) => route.path.endsWith("/") && !route.context?.id && !route.aliasOf)
    .map((route) => base + route.path);
  return (
    <section className="preview" aria-label="Preview">
      {/* These are no part of the form, and Enter in them must not save it. */}
      <div className="preview-tools">
        <select
          form="none"
          aria-label="Page"
          value={path}
          onChange={({ target }) => setVisited(target.value === own ? undefined : target.value)}
        >
          {[...new Set([own, path, ...pages])].map((each) => (
            <option key={each} value={each}>
              {each === `${base}/` ? "Home page" : each}
            </option>
          ))}
        </select>
        <input
          form="none"
          type="datetime-local"
          list="moments"
          aria-label="The moment at which the page is seen"
          title={`The moment at which the page is seen, in ${zone}`}
          value={view.moment || formatMoment(opened, zone).replace(" ", "T")}
          onChange={({ target }) => choose({ moment: target.value })}
        />
        <datalist id="moments">
          <option value={formatMoment(opened, zone).replace(" ", "T")} label="Now" />
          {days.map((day, at) => (
            <option key={day} value={`${day}T10:15`} label={`Day ${at + 1}`} />
          ))}
        </datalist>
        <div className="tabs" role="group" aria-label="Width">
          {Object.entries(WIDTHS).map(([name, width]) => (
            <button
              key={name}
              type="button"
              className={`icon ${name.toLowerCase()}`}
              aria-label={name}
              title={name}
              aria-pressed={view.width === width}
              onClick={() => choose({ width })}
            />
          ))}
        </div>
      </div>
      {page.html ? (
        <Frame
          html={page.html}
          path={page.path}
          subject={subject}
          width={view.width}
          onLink={follow}
          onPick={goToField}
        />
      ) : (
        <p className="frame">
          {page.failure
            ? `This page could not be drawn: ${page.failure}`
            : !content && !isBehind && "Drawing the page…"}
        </p>
      )}
      <p className="behind" role="status">
        {!isBehind && note}
        {isBehind &&
          (content
            ? "The page follows again once nothing is missing or wrong."
            : "There is no page to show until the Checklist's mistakes are fixed.")}
      </p>
    </section>
  );
}
