import type { ReactElement } from "react";
import { PAGES } from "../../lib/addresses/routes";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";
import { useLayoutData } from "./layout-data";
import { useWords } from "./use-words";

/** The way to the current edition, from one whose logo and colours are its own. */
export function CurrentEditionLink(): ReactElement | null {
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
