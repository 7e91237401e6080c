import { graphql } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { isPaperNumber, paperAnchor } from "../../lib/addresses/papers";
import { VENUE_ZONE_STORAGE_KEY, ZONE_STORAGE_KEY } from "../../lib/time/zones";
import { InlineScript } from "../layout/head-scripts";
import { useLayoutData } from "../layout/layout-data";
import { useWords } from "../layout/use-words";
import { FormerAnchors } from "../ui/former-anchors";
import { SiteLink } from "../ui/site-link";
import { Typeset } from "../ui/typeset";

export const fragment = graphql`
  fragment PaperRow on PapersJson {
    id: jsonId
    formerIds
    anchor
    path
    title
    typeset
    authors
    award
    sample
    presentations {
      text
      startInText
      path
    }
  }
`;

interface Props {
  paper: Queries.PaperRowFragment;
  heading: "h2" | "h3";
  /** The abstract. A very long list of papers has none, and puts them on separate pages. */
  children: ReactNode;
}

/**
 * One row of the list of papers. The search reads its first two child elements, so keep the title and the authors
 * first. A page may have thousands of rows, so they are styled through `.paper` to keep the HTML small.
 */
export function Paper({ paper, heading: Heading, children }: Props): ReactElement {
  const t = useWords();
  const { id, anchor, path, title, typeset, authors, award, presentations } = paper;
  return (
    <li id={anchor} className="paper">
      <Heading dir="auto">
        <FormerAnchors entry={paper} toAnchor={paperAnchor} />
        <SiteLink to={path}>
          <Typeset text={title} nodes={typeset} />
        </SiteLink>
      </Heading>
      <p dir="auto">{(isPaperNumber(id) ? `${t("papers.number", { id })} · ` : "") + authors.join(", ")}</p>
      {award && <strong dir="auto">{award}</strong>}
      {presentations.map((presentation, index) => (
        <SiteLink
          key={index}
          to={presentation.path}
          dir="auto"
          data-starts={presentation.startInText ?? undefined}
        >
          {presentation.text}
        </SiteLink>
      ))}
      {children}
    </li>
  );
}

/** For the `Head` of any page that gives the time of a paper. */
export function PaperTimesScript({ year }: { year: number }): ReactElement {
  const { locale, edition } = useLayoutData(year);
  const { language, dateNames } = locale;
  const words = Object.fromEntries(
    Object.entries(locale.words).filter(([key]) => /^dates\.(yourTime|timeInZone)$/.test(key)),
  );
  const storageKey = edition.attendance === "in-person" ? VENUE_ZONE_STORAGE_KEY : ZONE_STORAGE_KEY;
  return <InlineScript name="paper-times" facts={{ words, language, dateNames, storageKey }} afterBody />;
}
