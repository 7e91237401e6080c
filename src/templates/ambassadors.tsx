import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Directory } from "../components/ambassadors/directory";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/addresses/routes";
import { ListHead } from "../components/archive/list-head";
import { EditionBand } from "../components/archive/edition-band";

export const query = graphql`
  query AmbassadorsPage($year: Int) {
    edition(year: $year) {
      ...EditionName
      ambassadors {
        ...Ambassador
      }
    }
  }
`;

export default function AmbassadorsPage({ data }: PageProps<Queries.AmbassadorsPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <EditionBand title={t(data.edition.isCurrent ? "ambassadors.title" : "archive.ambassadors")} />
      <PageBody className="sm:pt-10">
        <Directory ambassadors={data.edition.ambassadors} heading="h2" />
      </PageBody>
    </>
  );
}

export function Head({
  data,
  pageContext: { year },
}: HeadProps<Queries.AmbassadorsPageQuery, { year?: number }>): ReactElement {
  const t = useWords();
  const head = year ? (
    <ListHead list="ambassadors" year={year} title="archive.ambassadors" />
  ) : (
    <PageHead
      title={t("ambassadors.title")}
      path={PAGES.ambassadors}
      description={t("ambassadors.description", { edition: data.edition.name })}
    />
  );
  return head;
}
