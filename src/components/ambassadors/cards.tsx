import { graphql } from "gatsby";
import { memo, type ReactElement } from "react";

export const fragment = graphql`
  fragment Ambassador on AmbassadorsJson {
    id: jsonId
    name
    university
    sample
  }
`;

interface Props {
  ambassadors: readonly Queries.AmbassadorFragment[];
  heading: "h2" | "h3";
}

/** The cards are styled through one class on the list, so that thousands of them add few bytes to the HTML. */
export const Cards = memo(function Cards({ ambassadors, heading: Heading }: Props): ReactElement {
  return (
    <ul className="ambassador-cards">
      {/* Keyed by place: a search then fills the same cards anew, which is quick. */}
      {ambassadors.map(({ id, name, university }, index) => (
        <li key={index}>
          <p dir="auto">{id}</p>
          <Heading dir="auto">{name}</Heading>
          <p dir="auto">{university}</p>
        </li>
      ))}
    </ul>
  );
});
