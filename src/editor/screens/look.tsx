import { type ComponentProps, lazy, type ReactElement, Suspense } from "react";
import type { Theme } from "../../content/model";
import { pageAddress } from "../addresses";
import type { ScreenProps } from "../shell/page";
import { SingleForm } from "./forms";
import type { OpenPart } from "./forms/entry-form";

const LookPicker = lazy(() => import("../preview/look-picker"));

/** The ready-made looks. They need the site's templates, which are loaded only once the form is on the screen. */
export const LookChoices = (props: ComponentProps<typeof LookPicker>): ReactElement => (
  <Suspense>
    <LookPicker {...props} />
  </Suspense>
);

const LOOK = /^(theme|logo|icon|shareImage)$/;

/** Edits the colours, fonts and logo of the whole site or of one edition. */
export function LookPage({ editor, place }: ScreenProps): ReactElement {
  const { year, currentYear } = editor;
  // Someone who works on a draft or an archive means that year, and must not repaint the live site by accident.
  const isOfEdition = (place.query.of ?? (year === currentYear ? "site" : "edition")) === "edition";
  const collection = editor.getCollection(isOfEdition ? "event" : "site");
  const [ofSite, ofEdition] = [
    pageAddress("look", year, { of: "site" }),
    pageAddress("look", year, { of: "edition" }),
  ];
  const intro = ({ value, trial, update }: OpenPart): ReactElement => (
    <>
      <nav className="tabs" aria-label="Whose look">
        <a href={ofSite} aria-current={isOfEdition ? undefined : "page"}>
          Whole site
        </a>
        <a href={ofEdition} aria-current={isOfEdition ? "page" : undefined}>
          Only {year}
        </a>
      </nav>
      {!isOfEdition && editor.store.years.length > 1 && (
        <p className="callout">This changes the live site, and every edition that has no look of its own.</p>
      )}
      <LookChoices
        editor={editor}
        trial={trial}
        theme={value.theme as Theme | undefined}
        onChoose={(look) => update(() => ({ ...value, theme: { ...(value.theme as Theme), ...look } }))}
      />
      <p>
        For more than these fields offer, write{" "}
        <a href={pageAddress("text", year, { file: isOfEdition ? `${year}/style.css` : "style.css" })}>
          your own styles
        </a>{" "}
        in CSS.
      </p>
    </>
  );
  const fields = collection.fields.filter(({ key }) => LOOK.test(key));
  const part = { title: isOfEdition ? `Look of ${year}` : "Look", fields, intro };
  return (
    <SingleForm
      editor={editor}
      place={place}
      collection={collection}
      part={part}
      address={isOfEdition ? ofEdition : ofSite}
    />
  );
}
