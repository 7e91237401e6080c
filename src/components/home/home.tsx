import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { listPath, PAGES } from "../../lib/routes";
import { useWords } from "../layout/use-words";
import { LatestNews } from "../news/latest-news";
import { SpeakerGrid } from "../people/speaker-grid";
import { SponsorWall } from "../sponsors/sponsor-wall";
import { About } from "./about";
import { CallToAction } from "./call-to-action";
import { Hero } from "./hero";
import { Highlights } from "./highlights";
import { HomeBlock } from "./home-block";
import { Messages } from "./messages";
import { NextDates } from "./next-dates";
import { Organizers } from "./organizers";
import { Venue } from "./venue";

export const fragment = graphql`
  fragment HomeEdition on EventJson {
    ...HeroEdition
    ...LatestNews
    ...LivePanel
    ...NextDates
    ...SponsorWall
    ...Venue
    dates
    counts {
      fees
    }
    featuredSpeakers {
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

export type HomeEdition = Queries.HomeEditionFragment;

/** A section of home.json, where it is given. */
export type HomeSection<Name extends keyof NonNullable<HomeEdition["home"]>> = NonNullable<
  NonNullable<HomeEdition["home"]>[Name]
>;

export function Home({ edition }: { edition: HomeEdition }): ReactElement {
  const t = useWords();
  const { year, venue, featuredSpeakers } = edition;
  const { about, messages, highlights, callToAction, organizers } = edition.home ?? {};
  const feesPath = edition.counts.fees > 0 ? listPath("fees", year) : undefined;
  return (
    <>
      <Hero edition={edition} feesPath={callToAction ? undefined : feesPath} />
      {about && <About about={about} dates={edition.dates} venue={venue?.name} />}
      {edition.timeline.length > 0 && <NextDates edition={edition} />}
      {messages && messages.length > 0 && <Messages messages={messages} />}
      {featuredSpeakers.length > 0 && (
        <HomeBlock
          id="speakers"
          heading={t("home.speakers")}
          more={{ label: t("home.allSpeakers"), to: PAGES.speakers }}
        >
          <SpeakerGrid speakers={featuredSpeakers} year={year} heading="h3" />
        </HomeBlock>
      )}
      {highlights && highlights.items.length > 0 && <Highlights highlights={highlights} />}
      {edition.latestNews.length > 0 && (
        <HomeBlock id="news" heading={t("home.news")} more={{ label: t("news.all"), to: edition.newsPath }}>
          <LatestNews edition={edition} />
        </HomeBlock>
      )}
      {venue && <Venue venue={venue} attendance={edition.attendance} />}
      {callToAction && <CallToAction call={callToAction} feesPath={feesPath} />}
      {edition.sponsorTiers.length > 0 && (
        <HomeBlock
          id="sponsors"
          heading={t("sponsors.title")}
          more={{ label: t("home.allSponsors"), to: listPath("sponsors", year) }}
        >
          <SponsorWall edition={edition} />
        </HomeBlock>
      )}
      {organizers && organizers.items.length > 0 && <Organizers organizers={organizers} />}
    </>
  );
}
