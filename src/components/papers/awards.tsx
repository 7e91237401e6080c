import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";

/** The way to the papers that won an award, which a long list would bury. */
export function Awards({ papers }: { papers: readonly Queries.PaperRowFragment[] }): ReactElement | null {
  const t = useWords();
  if (papers.length === 0) return null;
  return (
    <details className="papers-awards group card mb-8 bg-tint px-4 sm:px-6 print:hidden">
      <summary className="flex min-h-11 cursor-pointer items-center justify-between font-semibold">
        {t("papers.awards", { count: papers.length })}
        <Icon name="chevron" className="size-5 group-open:rotate-180" />
      </summary>
      {papers.map(({ anchor, award, title }) => (
        <a
          key={anchor}
          href={`#${anchor}`}
          dir="auto"
          className="quiet-link block py-2 leading-snug last:pb-4"
        >
          <strong className="block text-sm text-brand">{award}</strong>
          {title}
        </a>
      ))}
    </details>
  );
}
