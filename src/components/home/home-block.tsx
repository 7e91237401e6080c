import type { HTMLAttributes, ReactElement } from "react";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

export type HomeEdition = Queries.HomeEditionFragment;

/** The type of one section of home.json, without null. */
export type HomeSection<Name extends keyof NonNullable<HomeEdition["home"]>> = NonNullable<
  NonNullable<HomeEdition["home"]>[Name]
>;

export function MoreLink({ to, children }: { to: string; children: string }): ReactElement {
  return (
    <SiteLink to={to} className="link inline-flex min-h-11 items-center gap-2 font-semibold print:hidden">
      {children}
      <Icon name="arrow" className="size-4" />
    </SiteLink>
  );
}

interface Props extends HTMLAttributes<HTMLElement> {
  id: string;
  heading: string;
  /** A link to the full list, such as "All speakers". */
  more?: { label: string; to: string };
}

/** A section of the home page, with its anchor and its heading. */
export function HomeBlock({ heading, more, children, ...section }: Props): ReactElement {
  const headingId = `${section.id}-heading`;
  return (
    <section aria-labelledby={headingId} tabIndex={-1} className="shell my-16 sm:my-24" {...section}>
      <div className="mb-6 flex flex-wrap items-baseline justify-between gap-x-6 sm:mb-10">
        <h2 id={headingId} dir="auto" className="text-heading">
          {heading}
        </h2>
        {more && <MoreLink to={more.to}>{more.label}</MoreLink>}
      </div>
      {children}
    </section>
  );
}
