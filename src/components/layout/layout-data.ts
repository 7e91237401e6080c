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
        words
        dateNames {
          dates
          shortDates
          weekdays
          digits
        }
      }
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
        }
      }
      current: edition {
        ...EditionName
        zone
        announcement
        registration {
          url
          opens
          closes
        }
        registrationOpensOn
        registrationClosedAtBuild
      }

      editions {
        ...EditionName
        zone
        announcement
      }
    }
  `);
  const pageYear = useContext(PageYearContext);
  return { ...data, edition: data.editions.find((each) => each.year === (year ?? pageYear)) ?? data.current };
}
