import type { ReactElement } from "react";
import { findBarBreakpoint } from "../../lib/page/bar-width";
import { editionPath, PAGES } from "../../lib/addresses/routes";
import { SiteLink } from "../ui/site-link";
import { Brand, logoWidth, useBrandName } from "./brand";
import { useLayoutData } from "./layout-data";
import { MobileMenu } from "./mobile-menu";
import { NavList } from "./nav-list";
import { RegisterLink } from "./register-link";
import { useWords } from "./use-words";

/** The classes that swap the menu's button for the row of links, by the narrowest screen on which the row fits. */
const SWAPS = {
  lg: { row: "js:max-lg:hidden", menu: "lg:hidden" },
  xl: { row: "js:max-xl:hidden", menu: "xl:hidden" },
  never: { row: "js:hidden", menu: "" },
};

/**
 * Sticky rather than fixed, since axe measures a fixed bar's contrast against the middle of the page. With no script
 * it cannot turn white, so it scrolls away with the page, and on a phone it shows its links.
 */
export function NavBar({ pathname }: { pathname: string }): ReactElement {
  const t = useWords();
  const { settings, current, edition, look, looksApart } = useLayoutData();
  const name = useBrandName();
  const fitsFrom = findBarBreakpoint({
    name: look.showsName ? name : "",
    logoWidth: logoWidth(look),
    links: settings.navigation,
    buttons: current.callsToAction.map(({ label }) => label),
  });
  const swap = SWAPS[fitsFrom ?? "never"];
  return (
    <header className="band inset-x-0 top-0 z-30 text-bright transition-[background-color,box-shadow] duration-200 [--focus:var(--bright)] js:sticky js:-mb-bar no-js:max-lg:bg-ground no-js:lg:absolute scrolled:bg-surface scrolled:text-ink scrolled:shadow-md scrolled:[--focus:var(--brand)] print:hidden">
      <a href="#main" className="button button-bright absolute start-3 top-3 z-10 not-focus:sr-only">
        {t("bar.skipToContent")}
      </a>
      <nav
        aria-label={t("bar.label")}
        className="shell flex min-h-bar items-center justify-between gap-x-4 no-js:max-lg:flex-wrap no-js:max-lg:py-3"
      >
        <SiteLink
          to={looksApart ? editionPath(edition.year) : PAGES.home}
          className="flex min-h-11 min-w-0 items-center lg:max-w-64 lg:shrink-0"
        >
          <Brand />
        </SiteLink>
        <div className={`flex items-center gap-x-3 gap-y-2 no-js:max-lg:flex-wrap ${swap.row}`}>
          <NavList pathname={pathname} />
          <RegisterLink className="shrink-0 lg:max-w-48 lg:py-1" />
        </div>
        <MobileMenu pathname={pathname} className={swap.menu} />
      </nav>
    </header>
  );
}
