import type { ReactElement, ReactNode } from "react";
import { Icon } from "../ui/icon";
import { Ornament } from "../ui/ornament";
import { SiteLink } from "../ui/site-link";
import { useLayoutData } from "./layout-data";
import { PAGES } from "../../lib/addresses/routes";
import { useWords } from "./use-words";
import { During } from "../ui/during";
import { RichText } from "../ui/rich-text";

export function Announcement(): ReactElement | null {
  const t = useWords();
  const { announcement, announcementEnds } = useLayoutData().edition;
  if (!announcement) return null;
  return (
    <During
      as="div"
      until={announcementEnds}
      role="note"
      aria-label={t("announcement.label")}
      className="relative z-10 border-y border-band-line bg-raised print:hidden"
    >
      <RichText nodes={announcement} className="shell py-2.5 text-sm" />
    </During>
  );
}

/** A link to the current edition. It shows only on an edition with a different theme, whose logo does not link home. */
function CurrentEditionLink(): ReactElement | null {
  const t = useWords();
  const { current, looksApart } = useLayoutData();
  if (!looksApart) return null;
  return (
    <div className="relative z-10 border-y border-band-line bg-raised print:hidden">
      <p className="shell text-sm">
        <SiteLink to={PAGES.home} className="link inline-flex min-h-11 items-center gap-2 font-semibold">
          {t("archive.toCurrent", { name: current.name })}
          <Icon name="arrow" className="size-4" />
        </SiteLink>
      </p>
    </div>
  );
}

interface Props {
  title: ReactNode;
  /** The small line above the title. It defaults to the edition's name, and `back` replaces it. */
  eyebrow?: string;
  back?: { label: string; to: string };
  /** True if the header is the whole page, as on the error screen. It then fills the screen and has no announcement. */
  standsAlone?: boolean;
  children?: ReactNode;
}

/**
 * The coloured header at the top of every page, called a band. The transparent navigation bar needs it as a
 * background.
 */
export function PageBand({ title, eyebrow, back, standsAlone, children }: Props): ReactElement {
  const { edition, look } = useLayoutData();
  return (
    <div
      data-section="title"
      className={`page-band band on-dark border-b ${standsAlone ? "min-h-svh border-band-line sm:pt-32" : ""}`}
    >
      <Ornament
        className={
          look.artwork
            ? "absolute -end-20 top-24 size-56 opacity-15 sm:-end-8 sm:size-80 lg:end-[6%] lg:opacity-25"
            : "absolute -end-44 top-16 size-96 text-glow opacity-20 sm:-end-24 sm:size-128 lg:end-[6%] lg:size-144 lg:opacity-30"
        }
      />
      <CurrentEditionLink />
      {!standsAlone && <Announcement />}
      <div className="shell relative pt-8 pb-10 sm:pt-14 sm:pb-16 print:py-0">
        {back ? (
          <SiteLink
            to={back.to}
            data-returns=""
            className="quiet-link -mt-3 inline-flex min-h-11 items-center gap-2 font-semibold text-glow print:hidden"
          >
            <Icon name="back" className="size-4" />
            <bdi>{back.label}</bdi>
          </SiteLink>
        ) : (
          <p dir="auto" className="eyebrow mb-3 w-fit text-glow">
            {eyebrow ?? edition.name}
          </p>
        )}
        <h1 dir="auto" className="w-fit max-w-4xl text-title">
          {title}
        </h1>
        {!look.hasOrnament && <div className="mt-5 h-1 w-14 bg-glow print:hidden" />}
        {children}
      </div>
    </div>
  );
}

export function BandText({ children }: { children: ReactNode }): ReactElement {
  return (
    <p dir="auto" className="mt-4 w-fit max-w-text text-lead text-pretty text-mist">
      {children}
    </p>
  );
}
