import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { Directory } from "../ambassadors/directory";
import { Gallery } from "../gallery/gallery";
import { useLayoutData } from "../layout/layout-data";
import { BandText, PageBand } from "../layout/page-band";
import { CommitteeGrid } from "../people/committee-grid";
import { SpeakerGrid } from "../people/speaker-grid";
import { ProgrammeSection } from "../schedule/programme-section";
import { EmptyState } from "../ui/empty-state";
import { Photo, widthForHeight } from "../ui/photo";
import { PageBody, Section } from "../ui/section";
import { StandInNote } from "../ui/stand-in-note";

export const fragment = graphql`
  fragment ArchivedEdition on EventJson {
    isDraft
    description
    dates
    bannerAlt
    bannerIsSample
    banner(use: WIDE) {
      ...Picture
    }
    gallery {
      ...GalleryItem
    }
    committee {
      ...Member
    }
    speakers {
      ...SpeakerCard
    }
    ambassadors {
      ...Ambassador
    }
    ...Programme
  }
`;

/** An edition other than the current one, with whatever it has. */
export function Archive({ edition }: { edition: Queries.ArchivedEditionFragment }): ReactElement {
  const { name, title, year } = useLayoutData().edition;
  const { banner, gallery, committee, speakers, sessions, ambassadors } = edition;
  const sections = [
    {
      id: "gallery",
      heading: "Gallery",
      list: gallery,
      body: <Gallery items={gallery} opensPage={!banner} />,
    },
    {
      id: "committee",
      heading: "Organizing Committee",
      list: committee,
      body: <CommitteeGrid members={committee} heading="h3" />,
    },
    {
      id: "speakers",
      heading: "Speakers",
      list: speakers,
      body: <SpeakerGrid speakers={speakers} year={year} heading="h3" />,
    },
    {
      id: "programme",
      heading: "Programme",
      list: sessions,
      body: <ProgrammeSection programme={edition} heading="h3" />,
    },
    {
      id: "ambassadors",
      heading: "Ambassadors",
      list: ambassadors,
      body: <Directory ambassadors={ambassadors} heading="h3" />,
    },
  ].filter(({ list }) => list.length > 0);

  return (
    <>
      <PageBand title={name} eyebrow={edition.isDraft ? "Draft, not published" : "Archive"}>
        <p className="mt-3 text-xl font-semibold empty:hidden sm:text-2xl">
          {[title, edition.days.length > 0 && edition.dates].filter(Boolean).join(" · ")}
        </p>
        {edition.description && <BandText>{edition.description}</BandText>}
        {sections.length > 1 && (
          <nav aria-label="On this page" className="mt-7 flex flex-wrap gap-2">
            {sections.map(({ id, heading }) => (
              <a key={id} href={`#${id}`} className="button button-outline bg-ground">
                {heading}
              </a>
            ))}
          </nav>
        )}
      </PageBand>
      <PageBody className="space-y-12 sm:space-y-20">
        {banner && (
          <div className="print:hidden">
            <Photo
              photo={banner}
              alt={edition.bannerAlt ?? `Banner of ${name}`}
              sizes="(min-width: 76rem) 72rem, calc(100vw - 2.5rem)"
              eager
              className="mx-auto rounded-2xl sm:rounded-3xl"
              style={{ width: widthForHeight(banner, "38rem") }}
            />
            <StandInNote entries={[{ sample: edition.bannerIsSample }]} className="mt-3! text-muted">
              This banner is a stand-in.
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
            <p className="text-lead font-semibold">Nothing more is recorded of this edition.</p>
          </EmptyState>
        )}
      </PageBody>
    </>
  );
}
