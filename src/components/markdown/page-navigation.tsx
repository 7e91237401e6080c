import { graphql } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { useWords } from "../layout/use-words";
import { PageBody } from "../ui/section";
import { SiteLink } from "../ui/site-link";

export const fragment = graphql`
  fragment PageText on MarkdownPage {
    title
    path
    lang
    byline
    summary
    body
    contents {
      id
      text
      isNested
    }
  }
`;

type Page = Queries.PageTextFragment & {
  /** The pages of the same folder. */
  section?: readonly { title: string; path: string }[];
};

const ROW =
  "flex min-h-11 items-center border-s-2 py-1.5 ps-4 leading-snug hover:border-brand hover:text-ink lg:min-h-9";

function Contents({ headings }: { headings: Page["contents"] }): ReactElement {
  return (
    <ul className="text-[0.9375rem] text-muted">
      {headings.map(({ id, text, isNested }) => (
        <li key={id}>
          <a href={`#${id}`} className={`${ROW} border-line ${isNested ? "ps-8" : ""}`}>
            <bdi>{text}</bdi>
          </a>
        </li>
      ))}
    </ul>
  );
}

/**
 * A column of text with a table of contents and links to the other pages of its folder. These are in a sidebar on a
 * wide screen, and above and below the text on a phone.
 */
export function TextWithNavigation({ page, children }: { page: Page; children: ReactNode }): ReactElement {
  const { contents, section = [] } = page;
  const t = useWords();
  return (
    <PageBody className="gap-16 lg:flex xl:gap-28">
      <article className="max-w-text min-w-0 flex-1">
        {contents.length > 0 && (
          <details className="card mb-8 px-5 open:pb-4 lg:hidden print:hidden">
            <summary className="disclosure">{t("page.contents")}</summary>
            <Contents headings={contents} />
          </details>
        )}
        {children}
      </article>
      <div className="lg:w-64 xl:w-72 print:hidden">
        {section.length > 0 && (
          <nav aria-label={t("page.section")} className="max-lg:mt-12 lg:mb-10">
            <p className="eyebrow mb-3">{t("page.section")}</p>
            <ul className="text-[0.9375rem]">
              {section.map(({ title, path }) => (
                <li key={path}>
                  <SiteLink
                    to={path}
                    aria-current={path === page.path ? "page" : undefined}
                    className={`${ROW} ${path === page.path ? "border-brand font-bold" : "border-line text-muted"}`}
                  >
                    <bdi>{title}</bdi>
                  </SiteLink>
                </li>
              ))}
            </ul>
          </nav>
        )}
        {contents.length > 0 && (
          <nav
            aria-label={t("page.contents")}
            className="sticky top-24 -m-1.5 max-h-[calc(100vh-8rem)] overflow-y-auto p-1.5 max-lg:hidden"
          >
            <p className="eyebrow mb-3">{t("page.contents")}</p>
            <Contents headings={contents} />
          </nav>
        )}
      </div>
    </PageBody>
  );
}
