import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/without-react";
import { NewsList } from "../components/news/news-list";
import { PageBody } from "../components/ui/section";
import { SiteLink } from "../components/ui/site-link";
import { FEED_PATH } from "../lib/addresses/page-paths";
import { editionPath } from "../lib/addresses/routes";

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
