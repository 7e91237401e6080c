import { graphql } from "gatsby";

/** What src/lib/page/structured-data.ts needs of an edition. */
export const fragment = graphql`
  fragment EventFacts on EventJson {
    ...EditionName
    ...Venue
    description
    days
  }
`;
