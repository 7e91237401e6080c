import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { SiteLink } from "../ui/site-link";

export const fragments = graphql`
  fragment PostSummary on MarkdownPage {
    title
    path
    date
    dateText
    summary
  }

  fragment LatestNews on EventJson {
    newsPath
    latestNews {
      ...PostSummary
    }
  }
`;

/** An edition's newest posts, for a section that has its own heading and a link to the rest. */
export function LatestNews({ edition }: { edition: Queries.LatestNewsFragment }): ReactElement {
  return (
    <ol className="flex gap-3 max-lg:flex-col sm:gap-5">
      {edition.latestNews.map(({ title, path, date, dateText, summary }) => (
        <li key={path} className="card relative min-w-0 flex-1 p-5 hover:border-edge sm:p-7">
          <time dateTime={date ?? undefined} className="eyebrow text-brand">
            {dateText}
          </time>
          <h3 dir="auto" className="my-2 text-lg leading-snug sm:text-xl tracking-tight">
            <SiteLink to={path} className="card-link quiet-link">
              {title}
            </SiteLink>
          </h3>
          <p dir="auto" className="max-w-text text-muted">
            {summary}
          </p>
        </li>
      ))}
    </ol>
  );
}
