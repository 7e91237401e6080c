import { graphql, useStaticQuery } from "gatsby";
import { createContext, useContext } from "react";

export const fragment = graphql`
  fragment EditionName on EventJson {
    year
    isCurrent
    name
    title
  }

  fragment LayoutEdition on EventJson {
    ...EditionName
    shortName
    bar {
      needsWideScreen
      room
    }
    styles
    zone
    attendance
    announcement
    announcementEnds
    shareCard
  }

  fragment SiteLook on Look {
    css
    barColour
    isLight
    fonts
    hasUsualFont
    showsName
    logoWidth
    hasOrnament
    artwork
    logoNeeds
    logo {
      ...Picture
    }
    ornament {
      ...Picture
    }
  }
`;

type Layout = Queries.LayoutDataQuery["layouts"][number];

type Edition = Omit<Layout["editions"][number], "look">;

export type LayoutData = Layout & {
  edition: Edition;
  look: Queries.SiteLookFragment;
  /** True if the page belongs to a past or draft edition whose theme or logo may differ from the current edition's. */
  looksApart: boolean;
};

/** The `year` in a page's context. A page without one belongs to the current edition. */
export const PageYearContext = createContext<number | undefined>(undefined);

/**
 * Returns the data for the navigation bar, the footer and the <head>. Gatsby renders `Head` outside the layout's
 * context, so a `Head` must pass its `year`.
 */
export function useLayoutData(year?: number): LayoutData {
  const data = useStaticQuery<Queries.LayoutDataQuery>(graphql`
    query LayoutData {
      layouts {
        languages {
          base
          bases
          shared
          label
          choices {
            code
            base
            name
          }
        }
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
          look {
            ...SiteLook
          }
          styles
          unlisted
          serviceWorker
          searchLink {
            to
            title
            label
          }
          analytics {
            script
            data
            hosts
          }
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
          ...LayoutEdition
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
          ...LayoutEdition
          look {
            ...SiteLook
          }
        }
      }
    }
  `);
  const pageYear = useContext(PageYearContext);
  // The query has a layout for each language, and a page is given only its own: see `OwnLayout`.
  return selectEditionData(data.layouts[0] as Layout, year ?? pageYear);
}

/** The layout's data for a page of the edition of `year`. */
function selectEditionData(data: Layout, year: number | undefined): LayoutData {
  const current = data.editions.find(({ isCurrent }) => isCurrent);
  const edition = data.editions.find((each) => each.year === year) ?? current;
  return {
    ...data,
    edition: edition ?? data.current,
    look: edition?.look ?? data.settings.look,
    looksApart: edition !== current && Boolean(edition?.look ?? current?.look),
  };
}

export function getHtmlAttributes({ locale }: LayoutData): Record<string, string | undefined> {
  return {
    lang: locale.language,
    dir: locale.direction,
    "data-joined-script": locale.joinedScript ? "" : undefined,
  };
}
