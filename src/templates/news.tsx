import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { PageBody } from "../components/ui/section";
import { SiteLink } from "../components/ui/site-link";
import { editionPath, FEED_PATH } from "../lib/addresses/routes";
import { Icon } from "../components/ui/icon";

/** An edition's posts, newest first. The newest stands out on a card. */
export function NewsList({ posts }: { posts: readonly Queries.PostSummaryFragment[] }): ReactElement {
  return (
    <ol className="max-w-5xl">
      {posts.map(({ title, path, date, dateText, summary }, index) => (
        <li
          key={path}
          className={`relative gap-8 md:flex md:items-baseline md:px-8 ${index === 0 ? "card mb-4 p-5 md:py-10" : "border-b border-line py-6 last:border-0 md:py-8"}`}
        >
          <time dateTime={date ?? undefined} className="eyebrow mb-2 block shrink-0 text-brand md:w-44">
            {dateText}
          </time>
          <div className="min-w-0 flex-1">
            <h2 dir="auto" className={index === 0 ? "text-heading" : "text-xl leading-snug tracking-tight"}>
              <SiteLink to={path} className="card-link quiet-link">
                {title}
              </SiteLink>
            </h2>
            <p dir="auto" className={`max-w-text text-muted ${index === 0 ? "mt-3 text-lead" : "mt-1.5"}`}>
              {summary}
            </p>
          </div>
          <Icon name="arrow" className="size-5 self-center text-brand max-md:hidden print:hidden" />
        </li>
      ))}
    </ol>
  );
}

export const query = graphql`
  query NewsPage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      newsPath
      news {
        ...PostSummary
      }
    }
  }
`;

export default function NewsPage({ data: { edition } }: PageProps<Queries.NewsPageQuery>): ReactElement {
  const t = useWords();
  const back = edition.isCurrent ? undefined : { label: edition.name, to: editionPath(edition.year) };
  return (
    <>
      <PageBand title={t("news.title")} back={back}>
        {edition.isCurrent && (
          <SiteLink to={FEED_PATH} className="button button-outline mt-6">
            {t("news.feed")}
          </SiteLink>
        )}
      </PageBand>
      <PageBody>
        <NewsList posts={edition.news} />
      </PageBody>
    </>
  );
}

export function Head({ data: { edition } }: HeadProps<Queries.NewsPageQuery>): ReactElement {
  const t = useWords();
  const description = t("news.description", { edition: edition.name });
  return (
    <>
      <PageHead
        year={edition.year}
        title={t("news.title")}
        path={edition.newsPath}
        description={description}
      />
      <WithoutReact />
    </>
  );
}
