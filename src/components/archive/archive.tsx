import { graphql } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { editionPath } from "../../lib/addresses/routes";
import { describeEdition } from "../../lib/page/structured-data";
import { useLayoutData } from "../layout/layout-data";
import { PageHead } from "../layout/page-head";
import { useWords } from "../layout/use-words";
import { EmptyState } from "../ui/empty-state";
import { Photo, widthForHeight } from "../ui/photo";
import { PageBody, Section } from "../ui/section";
import { StandInNote } from "../ui/stand-in-note";
import { ArchiveBand } from "./archive-band";
import { useSections } from "./use-sections";

// The variables say how much of each list this page shows; src/lib/addresses/archive.ts decides.
export const fragment = graphql`
  fragment ArchivedEdition on EventJson {
    ...EventFacts
    ...LatestNews
    ...SponsorWall
    pages {
      title
      path
    }
    isDraft
    dates
    links {
      label
      url
    }
    bannerAlt
    bannerIsSample
    banner(use: WIDE) {
      ...Picture
    }
    counts {
      gallery
      committee
      speakers
      schedule
      sessionsByDay
      ambassadors
      dates
      fees
      papers
    }
    gallery(first: $gallery) {
      ...GalleryItem
    }
    committeeGroups(first: $committee) {
      ...Group
    }
    speakers(first: $speakers) {
      ...SpeakerCard
    }
    ambassadors(first: $ambassadors) {
      ...Ambassador
    }
  }
`;

type ArchivedEdition = Queries.ArchivedEditionFragment;

interface Props {
  edition: ArchivedEdition;
  /** The whole programme, where it is short enough for this page. */
  programme?: ReactNode;
}

/** An edition other than the current one, with whatever it has. */
export function Archive({ edition, programme }: Props): ReactElement {
  const t = useWords();
  const { name, banner } = edition;
  const sections = useSections(edition, programme);
  return (
    <>
      <ArchiveBand edition={edition} sections={sections} />
      <PageBody className="space-y-12 sm:space-y-20">
        {banner && (
          <div className="print:hidden">
            <Photo
              photo={banner}
              alt={edition.bannerAlt ?? t("archive.banner", { name })}
              sizes="(min-width: 76rem) 72rem, calc(100vw - 2.5rem)"
              eager
              className="mx-auto rounded-2xl sm:rounded-3xl"
              style={{ width: widthForHeight(banner, "38rem") }}
            />
            <StandInNote entries={[{ sample: edition.bannerIsSample }]} className="mt-3! text-muted">
              {t("archive.bannerStandIn")}
            </StandInNote>
          </div>
        )}
        {sections.map(({ id, heading, body }) => (
          <Section key={id} id={id} heading={heading}>
            {body}
          </Section>
        ))}
        {!banner && sections.length === 0 && (
          <EmptyState icon="file">
            <p className="text-lead font-semibold">{t("archive.empty")}</p>
          </EmptyState>
        )}
      </PageBody>
    </>
  );
}

export function ArchiveHead({ edition }: { edition: ArchivedEdition }): ReactElement {
  const t = useWords();
  const { build } = useLayoutData();
  const { year, name, description } = edition;
  return (
    <PageHead
      year={year}
      path={editionPath(year)}
      description={`${t("archive.description", { name })} ${description ?? ""}`.trim()}
      structuredData={describeEdition(build.url, edition)}
    />
  );
}
