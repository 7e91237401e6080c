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
  ambassador: Queries.AmbassadorFragment;
  heading: "h2" | "h3";
}

/** Memoised, so that a key in the search box does not render fifty cards again. */
export const Card = memo(function Card({
  ambassador: { id, name, university },
  heading: Heading,
}: Props): ReactElement {
  return (
    // A float is laid out in one pass and a grid in two, which shows when fifty cards change at once.
    <li className="card flow-root px-5 py-4">
      <p className="badge float-right ml-3 max-w-2/5">{id}</p>
      <Heading className="leading-snug text-wrap">{name}</Heading>
      <p className="mt-1 text-sm text-muted">{university}</p>
    </li>
  );
});
