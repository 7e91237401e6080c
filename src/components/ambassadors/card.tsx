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
    <li className="card flex items-start justify-between gap-3 px-5 py-4">
      <div className="min-w-0">
        <Heading className="leading-snug">{name}</Heading>
        <p className="mt-0.5 text-sm text-muted">{university}</p>
      </div>
      <p className="badge max-w-2/5 shrink-0 tabular-nums">
        <span className="sr-only">ID </span>
        {id}
      </p>
    </li>
  );
});
