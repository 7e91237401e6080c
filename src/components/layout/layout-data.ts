import { graphql } from "gatsby";
import { createContext, useContext } from "react";

/** What the bar, the footer and the head need. Every page asks for it; `$year` names the edition that it belongs to. */
export const fragment = graphql`
  fragment LayoutData on Query {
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
        accent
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
      }
    }
    current: edition {
      name
      registration {
        url
        opens
        closes
      }
      registrationOpensOn
      registrationClosedAtBuild
    }
    edition(year: $year) {
      year
      isCurrent
      name
      title
      zone
      announcement
    }
    pastEditions {
      year
      name
    }
  }
`;

export type LayoutData = Queries.LayoutDataFragment;

export const LayoutDataContext = createContext<LayoutData | undefined>(undefined);

export function useLayoutData(): LayoutData {
  const frame = useContext(LayoutDataContext);
  if (!frame) throw new Error("This page's query lacks the LayoutData fragment.");
  return frame;
}
