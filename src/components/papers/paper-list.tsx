import { graphql } from "gatsby";
import { type ReactElement, useEffect, useRef } from "react";
import { startPaperSearch } from "../../lib/search/paper-search";
import { trackAnchor } from "../../lib/addresses/routes";
import { InlineScript } from "../layout/head-scripts";
import { useLayoutData } from "../layout/layout-data";
import { useDates, useWords } from "../layout/use-words";
import { EmptyState } from "../ui/empty-state";
import { RichText } from "../ui/rich-text";
import { SearchBox } from "../ui/search-box";
import { SiteSearchLink } from "../ui/site-search-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { Paper } from "./paper";
import { Icon } from "../ui/icon";

interface Props {
  tracks: readonly { id: string; heading: string; papers: readonly unknown[] }[];
}

/** Links to each track. They are in a collapsed <details> on a narrow screen, and in a sidebar on a wide one. */
function TrackLinks({ tracks }: Props): ReactElement {
  const [t, { digits }] = [useWords(), useDates()];
  const links = tracks.map(({ id, heading, papers }) => (
    <a
      key={id}
      href={`#${id}`}
      className="flex min-h-11 items-center justify-between gap-3 py-2 leading-snug hover:underline"
    >
      <bdi>{heading}</bdi>
      <span className="paper-count">{digits(papers.length)}</span>
    </a>
  ));
  return (
    <nav
      aria-label={t("papers.tracks")}
      className="mb-8 shrink-0 lg:sticky lg:top-24 lg:mb-0 lg:w-60 print:hidden"
    >
      <details className="group card px-4 lg:hidden">
        <summary className="flex min-h-11 cursor-pointer items-center justify-between font-semibold">
          {t("papers.tracks")}
          <Icon name="chevron" className="size-5 group-open:rotate-180" />
        </summary>
        {links}
      </details>
      <div className="-mx-2 max-h-[calc(100vh-8rem)] overflow-y-auto p-2 max-lg:hidden">
        <p className="eyebrow mb-2 text-brand">{t("papers.tracks")}</p>
        {links}
      </div>
    </nav>
  );
}

/** Links to the papers that won an award, which would be hard to find in a long list. */
function Awards({ papers }: { papers: readonly Queries.PaperRowFragment[] }): ReactElement | null {
  const t = useWords();
  if (papers.length === 0) return null;
  return (
    <details className="papers-awards group card mb-8 bg-tint px-4 sm:px-6 print:hidden">
      <summary className="flex min-h-11 cursor-pointer items-center justify-between font-semibold">
        {t("papers.awards", { count: papers.length })}
        <Icon name="chevron" className="size-5 group-open:rotate-180" />
      </summary>
      {papers.map(({ anchor, award, title }) => (
        <a
          key={anchor}
          href={`#${anchor}`}
          dir="auto"
          className="quiet-link block py-2 leading-snug last:pb-4"
        >
          <strong className="block text-sm text-brand">{award}</strong>
          {title}
        </a>
      ))}
    </details>
  );
}

export const fragment = graphql`
  fragment PaperList on EventJson {
    paperTracks {
      name
      papers {
        ...PaperRow
        abstractInList
      }
    }
  }
`;

/**
 * With more papers than this, the awards are also listed at the top, and the browser lays out only the papers near
 * the viewport.
 */
const MANY_PAPERS = 60;

/** For the `Head` of the page that shows a <PaperList>. */
export function PaperSearchScript(): ReactElement {
  const { words, language, dateNames } = useLayoutData().locale;
  const counts = Object.entries(words).filter(([key]) => key.startsWith("papers.found"));
  return (
    <InlineScript
      name="paper-search"
      facts={[Object.fromEntries(counts), language, dateNames.digits]}
      afterBody
    />
  );
}

/** @worksWithoutReact src/inline/paper-search.ts runs the search. The effect is only for `develop`. */
export function PaperList({
  edition: { paperTracks },
}: {
  edition: Queries.PaperListFragment;
}): ReactElement {
  const t = useWords();
  const root = useRef<HTMLDivElement>(null);
  // This effect runs only in `gatsby develop`, because the built page loads no React.
  useEffect(() => (root.current ? startPaperSearch(root.current, t) : undefined), [paperTracks, t]);

  const all = paperTracks.flatMap(({ papers }) => papers);
  const hasTracks = paperTracks.some(({ name }) => name);
  const tracks = paperTracks.map(({ name, papers }, index) => ({
    id: trackAnchor(index),
    heading: name ?? t("papers.noTrack"),
    papers,
  }));
  return (
    <div
      ref={root}

      className={`papers ${all.length > MANY_PAPERS ? "papers-many" : ""}`}
    >
      <div className="mb-6 flex flex-col gap-x-8 gap-y-3 sm:mb-10 sm:flex-row sm:items-center sm:justify-between">
        <SearchBox label={t("papers.search")} hint={t("papers.placeholder")} />
        <p role="status" className="shrink-0 font-semibold text-muted sm:w-56 sm:text-end">
          <span className="papers-waiting">{t("search.waiting")}</span>
          <span data-found="">{t("papers.found", { count: all.length })}</span>
        </p>
      </div>
      <div className="papers-none">
        <EmptyState icon="file">
          <p className="max-w-md text-lead font-semibold">{t("papers.noneFound")}</p>
          <SiteSearchLink className="button button-solid" />
        </EmptyState>
      </div>
      <div className="papers-tracks min-h-[60vh] items-start gap-12 lg:flex">
        {tracks.length > 1 && <TrackLinks tracks={tracks} />}
        <div className="max-w-4xl min-w-0 grow">
          {all.length > MANY_PAPERS && <Awards papers={all.filter(({ award }) => award)} />}
          {tracks.map(({ id, heading, papers }) => (
            <section key={id} id={id} className="mb-10 sm:mb-14">
              {hasTracks && (
                <div className="list-heading">
                  <h2 dir="auto">{heading}</h2>
                  <p className="paper-count">{t("papers.count", { count: papers.length })}</p>
                </div>
              )}
              <ul className="paper-rows card">
                {papers.map((paper) => (
                  <Paper key={paper.anchor} paper={paper} heading={hasTracks ? "h3" : "h2"}>
                    {paper.abstractInList && (
                      <details>
                        <summary>{t("papers.abstract")}</summary>
                        <RichText nodes={paper.abstractInList} />
                      </details>
                    )}
                  </Paper>
                ))}
              </ul>
            </section>
          ))}
          <PlaceholderNote entries={all}>{t("papers.standIn")}</PlaceholderNote>
        </div>
      </div>
    </div>
  );
}
