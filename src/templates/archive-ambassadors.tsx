import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Directory } from "../components/ambassadors/directory";
import { EditionBand } from "../components/archive/edition-band";
import { ListHead } from "../components/archive/list-head";
import { useWords } from "../components/layout/use-words";
import { PageBody } from "../components/ui/section";

export const query = graphql`
  query ArchivedAmbassadorsPage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      ambassadors {
        ...Ambassador
      }
    }
  }
`;

export default function ArchivedAmbassadorsPage({
  data: { edition },
}: PageProps<Queries.ArchivedAmbassadorsPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <EditionBand title={t("archive.ambassadors")} />
      <PageBody>
        <Directory ambassadors={edition.ambassadors} heading="h2" />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.ArchivedAmbassadorsPageQuery>): ReactElement {
  return <ListHead list="ambassadors" year={data.edition.year} title="archive.ambassadors" />;
}
