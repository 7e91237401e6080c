import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { EditionBand } from "../components/archive/edition-band";
import { ListHead } from "../components/archive/list-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { SpeakerGrid } from "../components/people/speaker-grid";
import { PageBody } from "../components/ui/section";

export const query = graphql`
  query ArchivedSpeakersPage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      speakers {
        ...SpeakerCard
      }
    }
  }
`;

export default function ArchivedSpeakersPage({
  data: { edition },
}: PageProps<Queries.ArchivedSpeakersPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <EditionBand title={t("archive.speakers")} />
      <PageBody>
        <SpeakerGrid speakers={edition.speakers} year={edition.year} heading="h2" />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.ArchivedSpeakersPageQuery>): ReactElement {
  return (
    <>
      <ListHead list="speakers" year={data.edition.year} title="archive.speakers" />
      <WithoutReact />
    </>
  );
}
