import { graphql } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { editionPath } from "../../lib/addresses/routes";
import { describeEdition } from "../../lib/page/structured-data";
import { useLayoutData } from "../layout/layout-data";
import { PageHead } from "../layout/page-head";
import { useWords } from "../layout/use-words";
import { EmptyState } from "../ui/empty-state";
import { Photo, getWidthForHeight } from "../ui/photo";
import { PageBody, Section } from "../ui/section";
import { PlaceholderNote } from "../ui/placeholder-note";
import { useSections } from "./use-sections";
import { BandText, PageBand } from "../layout/page-band";
import { Icon } from "../ui/icon";
import { JumpLinks } from "../ui/jump-links";
import { SiteLink } from "../ui/site-link";

interface ArchiveBandProps {
  edition: Queries.ArchivedEditionFragment;
  sections: readonly { id: string; heading: string }[];
}

function ArchiveBand({ edition, sections }: ArchiveBandProps): ReactElement {
  const t = useWords();
  const { name, title, days, dates, description, venue, links } = edition;
  const place = venue && <bdi>{[venue.name, venue.address].filter(Boolean).join(", ")}</bdi>;
  return (
    <PageBand title={name} eyebrow={t(edition.isDraft ? "archive.draft" : "archive.title")}>
      <p dir="auto" className="mt-3 text-xl font-semibold empty:hidden sm:text-2xl">
        {[title, days.length > 0 && dates].filter(Boolean).join(" · ")}
      </p>
      {venue && (
        <p className="mt-2 flex max-w-text gap-2 text-mist">
          <Icon name="pin" className="mt-0.5 size-5" />
          {venue.url ? (
            <SiteLink to={venue.url} className="link -my-2.5 py-2.5">
              {place}
            </SiteLink>
          ) : (
            place
          )}
        </p>
      )}
      {description && <BandText>{description}</BandText>}
      {links.length > 0 && (
        <p className="mt-7 -mb-4 flex flex-wrap gap-2">
          {links.map(({ label, url }, index) => (
            <SiteLink key={index} to={url} className="button button-bright">
              <bdi>{label}</bdi>
              <Icon name="arrow" className="size-4" />
            </SiteLink>
          ))}
        </p>
      )}
      <JumpLinks label={t("archive.contents")} targets={sections} />
    </PageBand>
  );
}

// The variables limit how many entries of each list this page shows. They come from src/lib/addresses/archive.ts.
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

/** The page of a past or draft edition. It has a section for each kind of content that the edition has. */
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
              style={{ width: getWidthForHeight(banner, "38rem") }}
            />
            <PlaceholderNote entries={[{ sample: edition.bannerIsSample }]} className="mt-3! text-muted">
              {t("archive.bannerStandIn")}
            </PlaceholderNote>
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
