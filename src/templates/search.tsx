import { graphql, type HeadProps, type PageProps } from "gatsby";
import { type ReactElement, useEffect, useMemo, useRef } from "react";
import { InlineScript, WithoutReact } from "../components/layout/head-scripts";
import { useLayoutData } from "../components/layout/layout-data";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useAddress } from "../components/layout/use-words";
import { EmptyState } from "../components/ui/empty-state";
import { SearchBox } from "../components/ui/search-box";
import { PageBody } from "../components/ui/section";
import { SEARCH_PATH } from "../lib/addresses/routes";
import { KIND_WORDS, type SearchPageFacts, startSearchPage } from "../lib/search/search-page";
import { createTranslate, type Translate, type Words } from "../lib/text/translate";

export const query = graphql`
  query SearchPage {
    locale {
      searchWords
    }
  }
`;

/** The words that the page shares with other pages. Those come with the layout, and its own with its query. */
const SHARED_WORDS: readonly string[] = ["search.waiting", ...Object.values(KIND_WORDS)];

function useSearchPage({ locale: { searchWords } }: Queries.SearchPageQuery): [Translate, SearchPageFacts] {
  const { locale, settings } = useLayoutData();
  const getAddress = useAddress();
  return useMemo(() => {
    const { language, dateNames } = locale;
    const shared = Object.entries(locale.words).filter(([key]) => SHARED_WORDS.includes(key));
    const words = { ...Object.fromEntries(shared), ...searchWords } as Words;
    const path = settings.searchLink?.to ?? SEARCH_PATH;
    const facts = { base: getAddress("/"), path, words, language, digits: dateNames.digits };
    return [createTranslate(words, language, dateNames.digits), facts];
  }, [locale, settings, searchWords, getAddress]);
}

/** @worksWithoutReact src/inline/search-page.ts runs the search. The effect is only for `develop`. */
export default function SearchPage({ data }: PageProps<Queries.SearchPageQuery>): ReactElement {
  const [t, facts] = useSearchPage(data);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => (root.current ? startSearchPage(root.current, facts) : undefined), [facts]);
  return (
    <>
      <PageBand title={t("siteSearch.title")} />
      <PageBody className="pt-6 sm:pt-10">
        <div ref={root} className="site-search">
          <div className="search-controls">
            <SearchBox label={t("siteSearch.label")} hint={t("siteSearch.hint")} />
            <p role="status" />
          </div>
          <div className="search-empty">
            <EmptyState icon="search">
              <p className="no-js:hidden">{t("siteSearch.description")}</p>
              <p className="js:hidden">{t("siteSearch.needsScript")}</p>
            </EmptyState>
          </div>
          <div className="search-none">
            <EmptyState icon="search">
              <p data-none="" />
            </EmptyState>
          </div>
          <div className="search-failed">
            <EmptyState icon="globe">
              <p>{t("siteSearch.failed")}</p>
              <button type="button" data-retry="" className="button button-solid">
                {t("siteSearch.retry")}
              </button>
            </EmptyState>
          </div>
          <ol className="search-results card" />
          <button type="button" data-more="" hidden className="search-more button button-outline">
            {t("siteSearch.more")}
          </button>
        </div>
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.SearchPageQuery>): ReactElement {
  const [t, facts] = useSearchPage(data);
  return (
    <>
      {/* It has no `path`, so that search engines leave the page and its results alone. */}
      <PageHead title={t("siteSearch.title")} description={t("siteSearch.description")} />
      <InlineScript name="search-page" facts={facts} afterBody />
      <WithoutReact />
    </>
  );
}
