import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

export const fragment = graphql`
  fragment EditionPages on EventJson {
    pages {
      title
      path
    }
  }
`;

/** Links to an edition's own pages, for its page in the archive. */
export function EditionPages({ edition }: { edition: Queries.EditionPagesFragment }): ReactElement {
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {edition.pages.map(({ title, path }) => (
        <li key={path} className="grid">
          <SiteLink
            to={path}
            className="card flex items-center gap-4 p-4 leading-snug font-bold hover:border-edge"
          >
            <Icon name="file" className="size-5 text-brand" />
            <bdi>{title}</bdi>
          </SiteLink>
        </li>
      ))}
    </ul>
  );
}
