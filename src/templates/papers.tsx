import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { EditionBand } from "../components/archive/edition-band";
import { ListHead } from "../components/archive/list-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { PaperTimesScript } from "../components/papers/paper";
import { PaperList, PaperSearchScript } from "../components/papers/paper-list";
import { PageBody } from "../components/ui/section";

export const query = graphql`
  query PapersPage($year: Int!) {
    edition(year: $year) {
      year
      ...PaperList
    }
  }
`;

export default function PapersPage({ data }: PageProps<Queries.PapersPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <EditionBand title={t("papers.title")} />
      <PageBody>
        <PaperList edition={data.edition} />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.PapersPageQuery>): ReactElement {
  return (
    <>
      <ListHead
        list="papers"
        year={data.edition.year}
        title="papers.title"
        description="papers.description"
      />
      <PaperTimesScript year={data.edition.year} />
      <PaperSearchScript />
      <WithoutReact />
    </>
  );
}
