import type { ReactElement, ReactNode } from "react";
import { useWords } from "../layout/use-words";
import { PageBody } from "../ui/section";
import { SiteLink } from "../ui/site-link";

interface Heading {
  id: string;
  text: string;
  isNested: boolean;
}

interface SectionPage {
  title: string;
  path: string;
  isCurrent: boolean;
}

const ROW =
  "flex min-h-11 items-center border-s-2 py-1.5 ps-4 leading-snug hover:border-brand hover:text-ink lg:min-h-9";

function Contents({ headings }: { headings: readonly Heading[] }): ReactElement {
  return (
    <ul className="text-[0.9375rem] text-muted">
      {headings.map(({ id, text, isNested }) => (
        <li key={id}>
          <a href={`#${id}`} dir="auto" className={`${ROW} border-line ${isNested ? "ps-8" : ""}`}>
            {text}
          </a>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  contents: readonly Heading[];
  /** The pages of the same folder. */
  section?: readonly SectionPage[];
  children: ReactNode;
}

/** A column of text. A wide screen has its contents and its folder's pages beside it, a phone above and below it. */
export function TextWithNavigation({ contents, section = [], children }: Props): ReactElement {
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
              {section.map(({ title, path, isCurrent }) => (
                <li key={path}>
                  <SiteLink
                    to={path}
                    dir="auto"
                    aria-current={isCurrent ? "page" : undefined}
                    className={`${ROW} ${isCurrent ? "border-brand font-bold" : "border-line text-muted"}`}
                  >
                    {title}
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
