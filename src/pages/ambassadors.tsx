import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Directory } from "../components/ambassadors/directory";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/addresses/routes";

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
      <PageBand title={t("ambassadors.title")} />
      <PageBody className="sm:pt-10">
        <Directory ambassadors={data.edition.ambassadors} heading="h2" />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.AmbassadorsPageQuery>): ReactElement {
  const t = useWords();
  return (
    <PageHead
      title={t("ambassadors.title")}
      path={PAGES.ambassadors}
      description={t("ambassadors.description", { edition: data.edition.name })}
    />
  );
}
