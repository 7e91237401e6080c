import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { SpeakerGrid } from "../components/people/speaker-grid";
import { ComingSoon } from "../components/ui/empty-state";
import { PageBody } from "../components/ui/section";
import { PAGES } from "../lib/addresses/routes";
import { ListHead } from "../components/archive/list-head";
import { EditionBand } from "../components/archive/edition-band";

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
      <EditionBand title={t(data.edition.isCurrent ? "speakers.title" : "archive.speakers")} />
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

export function Head({
  data,
  pageContext: { year },
}: HeadProps<Queries.SpeakersPageQuery, { year?: number }>): ReactElement {
  const t = useWords();
  const head = year ? (
    <ListHead list="speakers" year={year} title="archive.speakers" />
  ) : (
    <PageHead
      title={t("speakers.title")}
      path={PAGES.speakers}
      description={t("speakers.description", { name: data.edition.name })}
    />
  );
  return (
    <>
      {head}
      <WithoutReact />
    </>
  );
}
