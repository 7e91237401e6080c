import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { InlineScript, WithoutReact } from "../components/layout/head-scripts";
import { useLayoutData } from "../components/layout/layout-data";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { PaperTimesScript } from "../components/papers/paper";
import { PaperDetails } from "../components/papers/paper-details";

export const query = graphql`
  query PaperPage($year: Int!, $id: String!) {
    edition(year: $year) {
      ...EditionName
      days
    }
    paper(year: $year, id: $id) {
      ...PaperDetails
      path
      summary
      pdfUrl
      scholarAuthors
    }
  }
`;

export default function PaperPage({ data }: PageProps<Queries.PaperPageQuery>): ReactElement {
  return <PaperDetails paper={data.paper} />;
}

export function Head({ data: { edition, paper } }: HeadProps<Queries.PaperPageQuery>): ReactElement {
  const t = useWords();
  const { title, authors, path, summary, pdfUrl } = paper;
  // The tags of Google Scholar's "Inclusion Guidelines for Webmasters".
  // A translated page has none, or Scholar would list the paper a second time, under a title that it never had.
  const isTranslated = Boolean(useLayoutData().languages?.base);
  const citation = [
    ["title", title],
    ...paper.scholarAuthors.map((name) => ["author", name]),
    ["publication_date", edition.days[0]?.replaceAll("-", "/") ?? String(edition.year)],
    ["conference_title", edition.title ?? edition.name],
    ...(pdfUrl ? [["pdf_url", pdfUrl]] : []),
  ];
  return (
    <>
      <PageHead
        year={edition.year}
        title={title}
        path={path}
        description={summary || `${title}. ${authors.join(", ")}`}
      />
      {!isTranslated &&
        citation.map(([name, content], index) => (
          <meta key={index} name={`citation_${name}`} content={content} />
        ))}
      <InlineScript
        name="paper-page"
        facts={{ copied: t("papers.copied"), notCopied: t("papers.notCopied") }}
        afterBody
      />
      <PaperTimesScript year={edition.year} />
      <WithoutReact />
    </>
  );
}
