import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { isPaperNumber } from "../../lib/addresses/papers";
import { listPath } from "../../lib/addresses/routes";
import { useLayoutData } from "../layout/layout-data";
import { BandText, PageBand } from "../layout/page-band";
import { useWords } from "../layout/use-words";
import { CancelledBadge } from "../schedule/cancelled-badge";
import { Part } from "../talk/part";
import { RichText } from "../ui/rich-text";
import { PageBody } from "../ui/section";
import { SiteLink } from "../ui/site-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { Typeset } from "../ui/typeset";

export const fragment = graphql`
  fragment PaperDetails on PapersJson {
    id: jsonId
    anchor
    title
    typeset
    authors
    track
    award
    abstract
    url
    links {
      label
      url
    }
    bibtex
    sample
    presentations {
      start
      board
      when
      path
      session {
        topic
        room
        start
        cancelled
      }
    }
  }
`;

type Paper = Queries.PaperDetailsFragment;

function Presentation({ item }: { item: Paper["presentations"][number] }): ReactElement {
  const t = useWords();
  const { start, board, when, path, session } = item;
  return (
    <li dir="auto" className="card relative px-4 py-3 transition-shadow hover:shadow-lg">
      <p className="font-bold text-brand">{when}</p>
      {/* src/inline/paper-times.ts fills it. Its line is kept free, so that nothing moves. */}
      <p
        data-own-time={start ?? session.start}
        className="min-h-5 text-sm text-muted no-js:hidden print:hidden"
      />
      <SiteLink to={path} className="card-link quiet-link mt-1 block leading-snug font-bold">
        {session.topic}
      </SiteLink>
      <p className="text-sm text-muted">
        {[session.room, board && t("papers.board", { board })].filter(Boolean).join(" · ")}
      </p>
      {session.cancelled && <CancelledBadge />}
    </li>
  );
}

export function PaperDetails({ paper }: { paper: Paper }): ReactElement {
  const t = useWords();
  const { year } = useLayoutData().edition;
  const { id, anchor, authors, track, award, presentations } = paper;
  const links = [...(paper.url ? [{ label: t("papers.read"), url: paper.url }] : []), ...paper.links];
  return (
    <>
      <PageBand
        title={<Typeset text={paper.title} nodes={paper.typeset} />}
        back={{ label: t("papers.title"), to: `${listPath("papers", year)}#${encodeURIComponent(anchor)}` }}
      >
        <BandText>{authors.join(", ")}</BandText>
        <p dir="auto" className="mt-3 w-fit font-semibold text-glow">
          {[isPaperNumber(id) && t("papers.number", { id }), track, award].filter(Boolean).join(" · ")}
        </p>
        <p className="flex flex-wrap gap-2 not-empty:mt-6 print:hidden">
          {links.map(({ label, url }, index) => (
            <SiteLink
              key={index}
              to={url}
              dir="auto"
              className={`button ${index === 0 ? "button-bright" : "button-outline"}`}
            >
              {label}
            </SiteLink>
          ))}
        </p>
      </PageBand>
      <PageBody className="grid items-start justify-between gap-10 md:grid-cols-[minmax(0,var(--container-text))_19rem] lg:grid-cols-[minmax(0,var(--container-text))_22rem]">
        {presentations.length > 0 && (
          <div className="min-w-0 md:order-1">
            <Part heading={t("papers.presentations", { count: presentations.length })}>
              <ul className="space-y-2">
                {presentations.map((item, index) => (
                  <Presentation key={index} item={item} />
                ))}
              </ul>
            </Part>
          </div>
        )}
        <div className="flex min-w-0 flex-col gap-10">
          {paper.abstract && (
            <Part heading={t("papers.abstract")}>
              <RichText nodes={paper.abstract} className="text-lg" />
            </Part>
          )}
          <Part heading={t("papers.cite")}>
            <pre
              id="bibtex"
              dir="ltr"
              className="card p-4 text-sm wrap-anywhere whitespace-pre-wrap select-all"
            >
              {paper.bibtex}
            </pre>
            <p className="mt-3 flex items-center gap-4 no-js:hidden print:hidden">
              <button type="button" data-copies="bibtex" className="button button-outline">
                {t("papers.copy")}
              </button>
              <span role="status" className="text-sm font-semibold" />
            </p>
          </Part>
          <PlaceholderNote entries={[paper]}>{t("papers.standIn")}</PlaceholderNote>
        </div>
      </PageBody>
    </>
  );
}
