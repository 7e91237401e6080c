import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { useLayoutData } from "../components/layout/layout-data";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { SpeakerProfile } from "../components/people/speaker-profile";
import { speakerPath } from "../lib/addresses/routes";
import { describeSpeaker } from "../lib/page/structured-data";

export const query = graphql`
  query SpeakerPage($year: Int!, $id: String!) {
    edition(year: $year) {
      ...SpeakerEdition
    }
    speaker(year: $year, id: $id) {
      ...SpeakerProfile
      distinctName
    }
  }
`;

export default function SpeakerPage({ data }: PageProps<Queries.SpeakerPageQuery>): ReactElement {
  return <SpeakerProfile speaker={data.speaker} edition={data.edition} />;
}

export function Head({ data }: HeadProps<Queries.SpeakerPageQuery>): ReactElement {
  const { build } = useLayoutData();
  const { speaker, edition } = data;
  const t = useWords();
  const names = { speaker: speaker.distinctName, name: edition.name };
  return (
    <PageHead
      year={data.edition.year}
      title={t("speaker.title", names)}
      path={speakerPath(edition.year, speaker.id)}
      description={`${t("speaker.description", names)} ${speaker.summary ?? ""}`.trim()}
      structuredData={describeSpeaker(build.url, edition.year, speaker)}
    />
  );
}
