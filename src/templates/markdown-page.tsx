import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { useLayoutData } from "../components/layout/layout-data";
import { BandText, PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { MarkdownBody } from "../components/markdown/markdown-body";
import { Typeset } from "../components/ui/typeset";
import { TextWithNavigation } from "../components/markdown/page-navigation";
import { editionPath } from "../lib/addresses/routes";

export const query = graphql`
  query MarkdownPage($file: String!) {
    markdownPage(file: $file) {
      ...PageText
      typeset
      section {
        title
        path
      }
      above {
        title
        path
      }
    }
  }
`;

export default function MarkdownPage({
  data: { markdownPage: page },
}: PageProps<Queries.MarkdownPageQuery>): ReactElement {
  const t = useWords();
  const { edition, current } = useLayoutData();
  const isPast = edition.year < current.year;
  const above = page.above ?? (isPast ? { title: edition.name, path: editionPath(edition.year) } : undefined);
  return (
    <>
      <PageBand
        title={
          <span lang={page.lang ?? undefined}>
            <Typeset text={page.title} nodes={page.typeset} />
          </span>
        }
        back={above && { label: above.title, to: above.path }}
      >
        {page.byline && <BandText>{page.byline}</BandText>}
        {isPast && <BandText>{t("page.archived", { edition: edition.name })}</BandText>}
      </PageBand>
      <TextWithNavigation page={page}>
        <MarkdownBody nodes={page.body} lang={page.lang} />
      </TextWithNavigation>
    </>
  );
}

export function Head({
  data,
  pageContext,
}: HeadProps<Queries.MarkdownPageQuery, { year?: number }>): ReactElement {
  const { title, summary, path } = data.markdownPage;
  return (
    <>
      <PageHead year={pageContext.year} title={title} path={path} description={summary || title} />
      <WithoutReact />
    </>
  );
}
