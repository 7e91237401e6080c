import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { Paper, PaperTimesScript } from "../components/papers/paper";
import { RichText } from "../components/ui/rich-text";
import { PageBody } from "../components/ui/section";
import { PlaceholderNote } from "../components/ui/placeholder-note";
import { ABSTRACTS_A_PAGE, abstractsPath } from "../lib/addresses/papers";
import { listPath } from "../lib/addresses/routes";

export const query = graphql`
  query AbstractsPage($year: Int!, $page: Int!) {
    edition(year: $year) {
      ...EditionName
      papersWithAbstracts(page: $page) {
        ...PaperRow
        abstract
      }
    }
  }
`;

interface Context {
  page: number;
}

function getAbstractRange(
  { edition }: Queries.AbstractsPageQuery,
  { page }: Context,
): { first: number; last: number } {
  const before = (page - 1) * ABSTRACTS_A_PAGE;
  return { first: before + 1, last: before + edition.papersWithAbstracts.length };
}

/** One page of abstracts, for a list of papers that is too long to show them inline. */
export default function AbstractsPage({
  data,
  pageContext,
}: PageProps<Queries.AbstractsPageQuery, Context>): ReactElement {
  const t = useWords();
  const { year, papersWithAbstracts: papers } = data.edition;
  return (
    <>
      <PageBand
        title={t("papers.abstracts", getAbstractRange(data, pageContext))}
        back={{ label: t("papers.title"), to: listPath("papers", year) }}
      />
      <PageBody>
        <ul className="paper-rows card max-w-4xl">
          {papers.map((paper) => (
            <Paper key={paper.anchor} paper={paper} heading="h2">
              <RichText nodes={paper.abstract ?? []} />
            </Paper>
          ))}
        </ul>
        <PlaceholderNote entries={papers}>{t("papers.standIn")}</PlaceholderNote>
      </PageBody>
    </>
  );
}

export function Head({ data, pageContext }: HeadProps<Queries.AbstractsPageQuery, Context>): ReactElement {
  const t = useWords();
  const { year, name } = data.edition;
  const range = getAbstractRange(data, pageContext);
  return (
    <>
      <PageHead
        year={year}
        title={t("papers.abstracts", range)}
        path={abstractsPath(year, pageContext.page)}
        description={t("papers.abstractsDescription", { ...range, name })}
      />
      <PaperTimesScript year={year} />
      <WithoutReact />
    </>
  );
}
