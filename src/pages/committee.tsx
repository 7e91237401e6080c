import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { CommitteeGrid } from "../components/people/committee-grid";
import { ComingSoon } from "../components/ui/empty-state";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/routes";

const TITLE = "Organizing Committee";

export const query = graphql`
  query CommitteePage($year: Int) {
    edition(year: $year) {
      ...EditionName
      committee {
        ...Member
      }
    }
  }
`;

export default function CommitteePage({ data }: PageProps<Queries.CommitteePageQuery>): ReactElement {
  const { committee } = data.edition;
  return (
    <>
      <PageBand title={TITLE} />
      <PageBody>
        {committee.length > 0 ? (
          <CommitteeGrid members={committee} heading="h2" />
        ) : (
          <ComingSoon icon="people">Coming Soon...</ComingSoon>
        )}
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.CommitteePageQuery>): ReactElement {
  return (
    <PageHead
      title={TITLE}
      path={PAGES.committee}
      description={`The people who organise ${data.edition.name}, and their roles.`}
    />
  );
}
