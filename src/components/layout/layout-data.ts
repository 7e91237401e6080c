import { graphql, useStaticQuery } from "gatsby";
import { createContext, useContext } from "react";

export const fragment = graphql`
  fragment EditionName on EventJson {
    year
    isCurrent
    name
    title
  }
`;

type Edition = Queries.LayoutDataQuery["editions"][number];

export type LayoutData = Queries.LayoutDataQuery & { edition: Edition };

/** The `year` in a page's context. A page without one belongs to the current edition. */
export const PageYearContext = createContext<number | undefined>(undefined);

/** What the bar, the footer and the head need. `Head` is rendered outside the layout, so it names its `year`. */
export function useLayoutData(year?: number): LayoutData {
  const data = useStaticQuery<Queries.LayoutDataQuery>(graphql`
    query LayoutData {
      locale {
        language
        direction
        joinedScript
        words
        dateNames {
          dates
          shortDates
          weekdays
          digits
        }
      }
      momentsPassed
      build {
        url
        previewClock
        problems
        year
      }
      settings {
        logo(use: BAR_LOGO) {
          ...Picture
        }
        theme {
          ground
          dark
        }
        paletteCss
        navigation {
          label
          to
          children {
            label
            to
          }
        }
        footer {
          about
          location
          copyright
          quickLinks {
            label
            to
          }
        }
        contacts {
          role
          name
          email
          phone
          sample
        }
        social {
          label
          url
          icon
          mark
        }
      }
      current: edition {
        ...EditionName
        zone
        announcement
        announcementEnds
        shareCard
        hasNews
        callsToAction {
          kind
          label
          url
          from
          until
        }
      }
      editions {
        ...EditionName
        zone
        announcement
        announcementEnds
        shareCard
      }
    }
  `);
  const pageYear = useContext(PageYearContext);
  return { ...data, edition: data.editions.find((each) => each.year === (year ?? pageYear)) ?? data.current };
}

export function htmlAttributes({ locale, settings }: LayoutData): Record<string, string | undefined> {
  return {
    lang: locale.language,
    dir: locale.direction,
    "data-joined-script": locale.joinedScript ? "" : undefined,
    "data-dark": settings.theme?.dark ? "" : undefined,
  };
}
