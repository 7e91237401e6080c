import { graphql } from "gatsby";
import { type ReactElement, type ReactNode } from "react";
import { USUAL_SECTIONS } from "../../lib/page/home-sections";
import { listPath, PAGES } from "../../lib/addresses/routes";
import { useWords } from "../layout/use-words";
import { LatestNews } from "../news/latest-news";
import { SpeakerGrid } from "../people/speaker-grid";
import { SponsorWall } from "../sponsors/sponsor-wall";
import {
  About,
  CallToAction,
  Highlights,
  Messages,
  NextDates,
  Organizers,
  ProgrammeSample,
  Venue,
} from "./sections";
import { Hero } from "./hero";
import { HomeBlock, type HomeEdition } from "./home-block";
import { describeEdition } from "../../lib/page/structured-data";
import { useLayoutData } from "../layout/layout-data";
import { PageHead } from "../layout/page-head";

export function HomeHead({ edition }: { edition: HomeEdition & Queries.EventFactsFragment }): ReactElement {
  const { build } = useLayoutData();
  const { name, title, description, dates, home } = edition;
  return (
    <PageHead
      path={PAGES.home}
      description={description ?? home?.hero?.tagline ?? `${title ?? name}. ${dates}.`}
      structuredData={describeEdition(build.url, edition)}
    />
  );
}

export const fragment = graphql`
  fragment HomeEdition on EventJson {
    ...HeroEdition
    ...LatestNews
    ...LivePanel
    ...NextDates
    ...ProgrammeSample
    ...SponsorWall
    ...Venue
    dates
    counts {
      fees
    }
    homeSections {
      show
      anchor
      heading
    }
    homeSpeakers {
      featured
      ...SpeakerCard
    }
    home {
      about {
        heading
        text
        location
        participants
      }
      messages {
        heading
        text
        name
        title
        initial
        sample
        photo(use: AVATAR) {
          ...Picture
        }
      }
      highlights {
        heading
        items {
          title
          text
          icon
          mark
        }
      }
      callToAction {
        heading
        text
      }
      organizers {
        heading
        items {
          name
          url
          sample
          logo(use: LOGO) {
            ...Logo
          }
        }
      }
    }
  }
`;

interface Section {
  show: string | null;
  anchor: string;
  heading?: string | null;
}

interface Props {
  edition: HomeEdition;
  /**
   * Renders the section at `index` if it is a custom section, the fees or the gallery. It is passed in so that home
   * pages without those do not load their code.
   */
  otherSection?: (index: number) => ReactNode;
}

const USUAL: Section[] = USUAL_SECTIONS.map((show) => ({ show, anchor: show }));

export function Home({ edition, otherSection }: Props): ReactElement {
  const t = useWords();
  const { year, venue, homeSpeakers } = edition;
  const { about, messages, highlights, callToAction, organizers } = edition.home ?? {};
  const listed = edition.homeSections ?? USUAL;
  const showsFees = listed.some(({ show }) => show === "fees");
  const feesPath = edition.counts.fees > 0 && !showsFees ? listPath("fees", year) : undefined;

  /** Renders one section, or nothing if it has no content. */
  function renderSection({ show, heading }: Section, index: number): ReactNode {
    const applyHeading = <T extends { heading: string }>(part: T): T => ({
      ...part,
      heading: heading ?? part.heading,
    });
    switch (show) {
      case "about":
        return (
          about && (
            <About
              about={applyHeading(about)}
              dates={edition.dates}
              venue={venue?.name}
              isFirst={index === 0}
            />
          )
        );
      case "dates":
        return (
          edition.timeline.length > 0 && <NextDates edition={edition} heading={heading ?? t("home.dates")} />
        );
      case "messages":
        return messages && messages.length > 0 && <Messages messages={messages} />;
      case "speakers":
        return (
          homeSpeakers.length > 0 && (
            <HomeBlock
              id="speakers"
              heading={heading ?? t(homeSpeakers[0]?.featured ? "home.speakers" : "home.someSpeakers")}
              more={{ label: t("home.allSpeakers"), to: PAGES.speakers }}
            >
              <SpeakerGrid speakers={homeSpeakers} year={year} heading="h3" />
            </HomeBlock>
          )
        );
      case "programme":
        return (
          edition.programmeSample.length > 0 && (
            <ProgrammeSample edition={edition} heading={heading ?? t("home.programme")} />
          )
        );
      case "highlights":
        return (
          highlights && highlights.items.length > 0 && <Highlights highlights={applyHeading(highlights)} />
        );
      case "news":
        return (
          edition.latestNews.length > 0 && (
            <HomeBlock
              id="news"
              heading={heading ?? t("home.news")}
              more={{ label: t("news.all"), to: edition.newsPath }}
            >
              <LatestNews edition={edition} />
            </HomeBlock>
          )
        );
      case "venue":
        return (
          venue && (
            <Venue venue={venue} attendance={edition.attendance} heading={heading ?? t("venue.title")} />
          )
        );
      case "join":
        return callToAction && <CallToAction call={applyHeading(callToAction)} feesPath={feesPath} />;
      case "sponsors":
        return (
          edition.sponsorTiers.length > 0 && (
            <HomeBlock
              id="sponsors"
              heading={heading ?? t("sponsors.title")}
              more={{ label: t("home.allSponsors"), to: listPath("sponsors", year) }}
            >
              <SponsorWall edition={edition} />
            </HomeBlock>
          )
        );
      case "organizers":
        return (
          organizers && organizers.items.length > 0 && <Organizers organizers={applyHeading(organizers)} />
        );
      default:
        return otherSection?.(index);
    }
  }

  const sections = listed
    .map((section, index) => ({ anchor: section.anchor, body: renderSection(section, index) }))
    .filter(({ body }) => body);
  return (
    <>
      <Hero
        edition={edition}
        feesPath={sections.some(({ anchor }) => anchor === "join") ? undefined : feesPath}
        hasAbout={sections[0]?.anchor === "about"}
      />
      {sections.map(({ anchor, body }) => (
        <div key={anchor} data-section={anchor}>
          {body}
        </div>
      ))}
    </>
  );
}
