import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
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

/** An edition's newest posts and the way to the rest, for a section that has its own heading. */
export function LatestNews({ edition }: { edition: Queries.LatestNewsFragment }): ReactElement {
  const t = useWords();
  return (
    <>
      <ol className="mb-4 flex gap-3 max-lg:flex-col sm:gap-5">
        {edition.latestNews.map(({ title, path, date, dateText, summary }) => (
          <li key={path} className="card relative min-w-0 flex-1 p-5 hover:border-edge sm:p-7">
            <time dateTime={date ?? undefined} className="eyebrow text-brand">
              {dateText}
            </time>
            <h3 dir="auto" className="my-2 text-xl leading-snug tracking-tight">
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
      <SiteLink
        to={edition.newsPath}
        className="link inline-flex min-h-11 items-center gap-2 font-semibold print:hidden"
      >
        {t("news.all")}
        <Icon name="arrow" className="size-4" />
      </SiteLink>
    </>
  );
}
