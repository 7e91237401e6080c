import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Directory } from "../components/ambassadors/directory";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/routes";

const TITLE = "Ambassadors";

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
  return (
    <>
      <PageBand title={TITLE} />
      <PageBody className="sm:pt-10">
        <Directory ambassadors={data.edition.ambassadors} heading="h2" />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.AmbassadorsPageQuery>): ReactElement {
  return (
    <PageHead
      title={TITLE}
      path={PAGES.ambassadors}
      description={`Find an ambassador of ${data.edition.name} by name, university or ID.`}
    />
  );
}
