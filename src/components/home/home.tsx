import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { About } from "./about";
import { CallToAction } from "./call-to-action";
import { Hero } from "./hero";
import { Highlights } from "./highlights";
import { Messages } from "./messages";
import { Organizers } from "./organizers";

export const fragment = graphql`
  fragment HomeEdition on EventJson {
    description
    days
    dates
    joinUrl
    photoCount
    ...LivePanel
    windows {
      dayIndex
      from
      until
    }
    sessions {
      ...Slot
      recordingUrl
    }
    home {
      hero {
        tagline
        image(use: WIDE) {
          ...Picture
        }
      }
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
            ...Picture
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
  const { about, messages, highlights, callToAction, organizers } = edition.home ?? {};
  return (
    <>
      <Hero edition={edition} />
      {about && <About about={about} dates={edition.dates} />}
      {messages && messages.length > 0 && <Messages messages={messages} />}
      {highlights && highlights.items.length > 0 && <Highlights highlights={highlights} />}
      {callToAction && <CallToAction call={callToAction} />}
      {organizers && organizers.items.length > 0 && <Organizers organizers={organizers} />}
    </>
  );
}
