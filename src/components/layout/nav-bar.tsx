import type { ReactElement } from "react";
import { PAGES } from "../../lib/routes";
import { SiteLink } from "../ui/site-link";
import { Brand } from "./brand";
import { MobileMenu } from "./mobile-menu";
import { NavList } from "./nav-list";
import { RegisterLink } from "./register-link";

/**
 * Sticky rather than fixed, since axe measures a fixed bar's contrast against the middle of the page. With no script
 * it cannot turn white, so it scrolls away with the page, and on a phone it shows its links.
 */
export function NavBar({ pathname }: { pathname: string }): ReactElement {
  return (
    <header className="inset-x-0 top-0 z-30 text-white transition-[background-color,box-shadow] duration-200 [--focus:#fff] js:sticky js:-mb-bar no-js:max-lg:bg-ground no-js:lg:absolute scrolled:bg-surface scrolled:text-ink scrolled:shadow-md scrolled:[--focus:var(--brand)] print:hidden">
      <a href="#main" className="button button-bright absolute top-3 left-3 z-10 not-focus:sr-only">
        Skip to content
      </a>
      <nav
        aria-label="Main"
        className="shell flex min-h-bar items-center justify-between gap-x-6 no-js:max-lg:flex-wrap no-js:max-lg:py-3"
      >
        <SiteLink to={PAGES.home} className="flex min-h-11 min-w-0 items-center lg:max-w-64 lg:shrink-0">
          <Brand />
        </SiteLink>
        <div className="flex items-center gap-x-4 gap-y-2 js:max-lg:hidden no-js:max-lg:flex-wrap">
          <NavList pathname={pathname} />
          <RegisterLink className="shrink-0 lg:max-w-48" />
        </div>
        <MobileMenu pathname={pathname} />
      </nav>
    </header>
  );
}
