import type { ReactElement, ReactNode } from "react";
import { Icon } from "../ui/icon";
import { Rosette } from "../ui/rosette";
import { SiteLink } from "../ui/site-link";
import { Announcement } from "./announcement";
import { useLayoutData } from "./layout-data";

interface Props {
  title: string;
  /** The line over the title; the edition's name where there is neither this nor `back`. */
  eyebrow?: string;
  back?: { label: string; to: string };
  children?: ReactNode;
}

/** The dark band that opens every page, so that the transparent bar is legible on it. */
export function PageBand({ title, eyebrow, back, children }: Props): ReactElement {
  const { edition } = useLayoutData();
  return (
    <div className="on-dark relative overflow-hidden pt-bar no-js:max-lg:pt-0 print:pt-0">
      <Rosette className="absolute top-16 -right-44 size-96 text-glow opacity-20 sm:-right-24 sm:size-128 lg:right-[6%] lg:size-144 lg:opacity-30" />
      <Announcement />
      <div className="shell relative pt-8 pb-10 sm:pt-14 sm:pb-16 print:py-0">
        {back ? (
          <SiteLink
            to={back.to}
            className="quiet-link -mt-3 inline-flex min-h-11 items-center gap-2 font-semibold text-glow print:hidden"
          >
            <Icon name="arrow" className="size-4 rotate-180" />
            {back.label}
          </SiteLink>
        ) : (
          <p className="eyebrow mb-3 text-glow">{eyebrow ?? edition.name}</p>
        )}
        <h1 className="max-w-4xl text-title">{title}</h1>
        {children}
      </div>
    </div>
  );
}

export function BandText({ children }: { children: ReactNode }): ReactElement {
  return <p className="mt-4 max-w-text text-lead text-pretty text-mist">{children}</p>;
}
