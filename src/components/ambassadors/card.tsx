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
    <li className="card grid grid-cols-[minmax(0,1fr)_fit-content(40%)] content-start items-start gap-x-3 gap-y-0.5 px-5 py-4">
      <Heading className="leading-snug text-wrap">{name}</Heading>
      <p className="col-start-1 text-sm text-muted">{university}</p>
      <p className="badge col-start-2 row-span-2 row-start-1">{id}</p>
    </li>
  );
});
