import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { SpeakerGrid } from "../components/people/speaker-grid";
import { ComingSoon } from "../components/ui/empty-state";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/routes";

const TITLE = "Distinguished Speakers";

export const query = graphql`
  query SpeakersPage($year: Int) {
    edition(year: $year) {
      ...EditionName
      speakers {
        ...SpeakerCard
      }
    }
  }
`;

export default function SpeakersPage({ data }: PageProps<Queries.SpeakersPageQuery>): ReactElement {
  const { speakers, year } = data.edition;
  return (
    <>
      <PageBand title={TITLE} />
      <PageBody>
        {speakers.length > 0 ? (
          <SpeakerGrid speakers={speakers} year={year} heading="h2" />
        ) : (
          <ComingSoon icon="microphone">Coming soon....</ComingSoon>
        )}
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.SpeakersPageQuery>): ReactElement {
  return (
    <PageHead
      title={TITLE}
      path={PAGES.speakers}
      description={`Who speaks at ${data.edition.name}, with their biographies and talks.`}
    />
  );
}
