import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { SpeakerGrid } from "../components/people/speaker-grid";
import { ComingSoon } from "../components/ui/empty-state";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/addresses/routes";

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
  const t = useWords();
  const { speakers, year } = data.edition;
  return (
    <>
      <PageBand title={t("speakers.title")} />
      <PageBody>
        {speakers.length > 0 ? (
          <SpeakerGrid speakers={speakers} year={year} heading="h2" />
        ) : (
          <ComingSoon icon="microphone">{t("speakers.comingSoon")}</ComingSoon>
        )}
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.SpeakersPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <PageHead
        title={t("speakers.title")}
        path={PAGES.speakers}
        description={t("speakers.description", { name: data.edition.name })}
      />
      <WithoutReact />
    </>
  );
}
