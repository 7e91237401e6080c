import type { ReactElement } from "react";
import { useDates, useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";

interface Props {
  tracks: readonly { id: string; heading: string; papers: readonly unknown[] }[];
}

/** The way to each track: folded above the list on a narrow screen, and beside it on a wide one. */
export function TrackLinks({ tracks }: Props): ReactElement {
  const [t, { digits }] = [useWords(), useDates()];
  const links = tracks.map(({ id, heading, papers }) => (
    <a
      key={id}
      href={`#${id}`}
      className="flex min-h-11 items-center justify-between gap-3 py-2 leading-snug hover:underline"
    >
      <bdi>{heading}</bdi>
      <span className="paper-count">{digits(papers.length)}</span>
    </a>
  ));
  return (
    <nav
      aria-label={t("papers.tracks")}
      className="mb-8 shrink-0 lg:sticky lg:top-24 lg:mb-0 lg:w-60 print:hidden"
    >
      <details className="group card px-4 lg:hidden">
        <summary className="flex min-h-11 cursor-pointer items-center justify-between font-semibold">
          {t("papers.tracks")}
          <Icon name="chevron" className="size-5 group-open:rotate-180" />
        </summary>
        {links}
      </details>
      <div className="-mx-2 max-h-[calc(100vh-8rem)] overflow-y-auto p-2 max-lg:hidden">
        <p className="eyebrow mb-2 text-brand">{t("papers.tracks")}</p>
        {links}
      </div>
    </nav>
  );
}
