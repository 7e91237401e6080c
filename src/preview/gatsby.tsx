// A fake of the package "gatsby" for rendering pages from memory. The editor's bundle and Jest import this file
// instead.
import { type AnchorHTMLAttributes, createContext, type ReactElement, useContext } from "react";

/** The text of every `graphql` tag that has been run, so that a query finds the fragments of its components. */
export const documents = new Set<string>();

export function graphql([text = ""]: TemplateStringsArray): string {
  documents.add(text);
  return text;
}

/** Gives the result of a static query. */
export const StaticQueries = createContext<(query: string) => unknown>(() => undefined);

export const useStaticQuery = (query: string): unknown => useContext(StaticQueries)(query);

export const withPrefix = (path: string): string => path;

// The site uses none of these three. They let a developer's own component be bundled.
export const Link = ({
  to,
  children,
  ...anchor
}: { to: string } & AnchorHTMLAttributes<HTMLAnchorElement>): ReactElement => (
  <a href={to} {...anchor}>
    {children}
  </a>
);
export const Script = (): null => null;
export const navigate = (): void => undefined;
