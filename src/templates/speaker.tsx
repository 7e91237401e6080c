import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { useLayoutData } from "../components/layout/layout-data";
import { PageHead } from "../components/layout/page-head";
import { SpeakerProfile } from "../components/people/speaker-profile";
import { speakerPath } from "../lib/routes";
import { describeSpeaker } from "../lib/structured-data";

export const query = graphql`
  query SpeakerPage($year: Int!, $id: String!) {
    edition(year: $year) {
      ...EditionName
      timeHeading
    }
    speaker(year: $year, id: $id) {
      ...SpeakerProfile
      pageTitle
    }
  }
`;

export default function SpeakerPage({ data }: PageProps<Queries.SpeakerPageQuery>): ReactElement {
  return <SpeakerProfile speaker={data.speaker} timeHeading={data.edition.timeHeading} />;
}

export function Head({ data }: HeadProps<Queries.SpeakerPageQuery>): ReactElement {
  const { build } = useLayoutData();
  const { speaker, edition } = data;
  return (
    <PageHead
      year={data.edition.year}
      title={`${speaker.pageTitle} | Speakers`}
      path={speakerPath(edition.year, speaker.id)}
      description={`${speaker.pageTitle}, speaker at ${edition.name}. ${speaker.summary ?? ""}`.trim()}
      structuredData={describeSpeaker(build.url, edition.year, speaker)}
    />
  );
}
