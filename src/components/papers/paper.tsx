import { graphql } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { SiteLink } from "../ui/site-link";

export const fragment = graphql`
  fragment PaperRow on PapersJson {
    anchor
    title
    authors
    award
    url
    sample
    presentation {
      text
      path
    }
  }
`;

interface Props {
  paper: Queries.PaperRowFragment;
  heading: "h2" | "h3";
  /** The abstract, or the way to it. */
  children: ReactNode;
}

/**
 * The search reads the first two children. A page may have thousands of these, so they are styled from `.paper`
 * and carry few classes of their own.
 */
export function Paper({ paper, heading: Heading, children }: Props): ReactElement {
  const { anchor, title, authors, award, url, presentation } = paper;
  return (
    <li id={anchor} className="paper">
      <Heading dir="auto">{url ? <SiteLink to={url}>{title}</SiteLink> : title}</Heading>
      <p dir="auto">{authors.join(", ")}</p>
      {award && <strong dir="auto">{award}</strong>}
      {presentation && (
        <SiteLink to={presentation.path} dir="auto">
          {presentation.text}
        </SiteLink>
      )}
      {children}
    </li>
  );
}
