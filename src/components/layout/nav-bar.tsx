import { memo, type ReactElement, type ReactNode } from "react";
import { addTrailingSlash, editionPath, PAGES } from "../../lib/addresses/routes";
import { SiteLink } from "../ui/site-link";
import { Brand } from "./brand";
import { useLayoutData } from "./layout-data";
import { RegisterLink } from "./register-link";
import { LanguageSwitch } from "./language-switch";
import { useAddress, useWords } from "./use-words";
import { Icon } from "../ui/icon";
import { isSitePath } from "../../lib/addresses/links";

/**
 * Returns a function that gives each menu link its `aria-current`: "page" for the link to this page, and "true" for
 * its nearest parent. For example, a talk's page marks Schedule. In the current `year`, /2030/fees/ and /fees/
 * count as the same page.
 */
export function createCurrentLinkMatcher(
  links: readonly string[],
  path: string,
  year: number,
): (renderLink: string) => "page" | "true" | undefined {
  const normalisePath = (address: string): string =>
    addTrailingSlash(address).replace(new RegExp(`^/${year}(?=/.)`), "");
  const here = normalisePath(path);
  const section = here.replace(/^(\/\d{4})?\/talks\//, `$1${PAGES.schedule}`);
  const listSpellings = (link: string): string[] =>
    isSitePath(link) ? [link, encodeURI(link)].map(normalisePath) : [];
  const isHere = (link: string): boolean => listSpellings(link).includes(here);
  const [nearest] = links
    .filter((link) => link !== PAGES.home && listSpellings(link).some((above) => section.startsWith(above)))
    .sort((a, b) => normalisePath(b).length - normalisePath(a).length);
  return (link) => (isHere(link) ? "page" : link === nearest ? "true" : undefined);
}

interface DropdownProps {
  label: string;
  stacked: boolean;
  holdsCurrent: boolean;
  className: string;
  children: ReactNode;
}

const FLOATING =
  "menu-card p-2 lg:absolute lg:end-0 lg:top-full lg:max-h-[calc(100dvh-5.25rem)] lg:overflow-y-auto lg:overscroll-contain lg:w-max lg:max-w-72 lg:min-w-48";

/** A dropdown of the menu. src/inline/first-paint.ts opens it. Without JavaScript, CSS opens it on hover or focus. */
function Dropdown({ label, stacked, holdsCurrent, className, children }: DropdownProps): ReactElement {
  return (
    <div className="dropdown relative">
      <button
        type="button"
        aria-expanded={false}
        data-holds-current={holdsCurrent || undefined}
        className={`menu-button group ${className}`}
      >
        <bdi>{label}</bdi>
        <Icon name="chevron" className="size-4 transition-transform group-aria-expanded:rotate-180" />
      </button>
      <ul className={stacked ? "ps-4" : FLOATING}>{children}</ul>
    </div>
  );
}

interface Props {
  pathname: string;
  /** Lists the links vertically, as in the mobile menu. */
  stacked?: boolean;
  /** How many entries have room in the bar. The rest go into a last dropdown. */
  room?: number;
}

const NavList = memo(function NavList({ pathname, stacked = false, room = Infinity }: Props): ReactElement {
  const t = useWords();
  const getAddress = useAddress();
  const { settings, current } = useLayoutData();
  const getAriaCurrent = createCurrentLinkMatcher(
    settings.navigation.flatMap(({ to, children }) => to ?? children.map((child) => child.to)),
    pathname.replace(getAddress("/"), "/"),
    current.year,
  );

  const link = (label: string, to: string, className: string): ReactElement => (
    <SiteLink to={to} aria-current={getAriaCurrent(to)} className={className}>
      <bdi>{label}</bdi>
    </SiteLink>
  );
  const style = stacked ? "menu-link" : "bar-link";
  const rest = settings.navigation
    .slice(room)
    .flatMap(({ label, to, children }) => (to ? { label, to } : children));
  const entries = [
    ...settings.navigation.slice(0, room),
    ...(rest.length > 0 ? [{ label: t("bar.more"), to: null, children: rest }] : []),
  ];

  return (
    <ul className={stacked ? "" : "flex flex-wrap lg:justify-end no-js:max-lg:-mx-2"}>
      {entries.map(({ label, to, children }, index) => (
        <li key={index} className={to ? undefined : "dropdown-item"}>
          {to ? (
            link(label, to, style)
          ) : (
            <Dropdown
              label={label}
              stacked={stacked}
              className={style}
              holdsCurrent={children.some((child) => getAriaCurrent(child.to))}
            >
              {children.map((child, childIndex) => (
                <li key={childIndex}>{link(child.label, child.to, "menu-link")}</li>
              ))}
            </Dropdown>
          )}
        </li>
      ))}
    </ul>
  );
});

const MENU_ID = "site-menu";

/** The menu behind the hamburger button. src/inline/first-paint.ts opens and closes it. */
function MobileMenu({ pathname, className }: { pathname: string; className: string }): ReactElement {
  const t = useWords();
  const { searchLink } = useLayoutData().settings;
  return (
    <div className={`no-js:hidden ${className}`}>
      <button
        type="button"
        aria-label={t("bar.menu")}
        aria-controls={MENU_ID}
        aria-expanded={false}
        className="menu-button group icon-button -me-2"
      >
        <Icon name="menu" className="size-7 group-aria-expanded:hidden" />
        <Icon name="close" className="hidden size-7 group-aria-expanded:block" />
      </button>
      <div
        id={MENU_ID}
        className="menu-card fixed inset-x-3 top-bar max-h-[calc(100dvh-5.25rem)] overflow-y-auto p-3 sm:start-auto sm:w-88"
      >
        {searchLink && (
          <SiteLink to={searchLink.to} className="menu-link">
            {searchLink.title}
            <Icon name="search" />
          </SiteLink>
        )}
        <NavList pathname={pathname} stacked />
        <RegisterLink className="mt-3 min-h-12 w-full" />
      </div>
    </div>
  );
}

/**
 * The classes that switch between the hamburger button and the row of links, for each breakpoint at which the row
 * may first fit.
 */
const SWAPS = {
  lg: { row: "js:max-lg:hidden", menu: "lg:hidden" },
  xl: { row: "js:max-xl:hidden", menu: "xl:hidden" },
};

/**
 * The navigation bar. It is sticky and not fixed, because axe checks a fixed bar's contrast against the middle of
 * the page. Without JavaScript it cannot turn white on scrolling, so it scrolls away with the page, and a phone
 * shows all its links.
 */
export function NavBar({ pathname }: { pathname: string }): ReactElement {
  const t = useWords();
  const { edition, look, looksApart, settings } = useLayoutData();
  const { searchLink } = settings;
  const swap = edition.bar.needsWideScreen ? SWAPS.xl : SWAPS.lg;
  return (
    <header
      data-section="bar"
      className={`band inset-x-0 top-0 z-30 text-bright transition-[background-color,box-shadow] duration-200 [--focus:var(--bright)] js:sticky js:-mb-bar no-js:max-lg:bg-ground no-js:lg:absolute scrolled:bg-surface scrolled:text-ink scrolled:shadow-md scrolled:[--focus:var(--brand)] print:hidden ${look.logoNeeds === "light" ? "light-band bg-surface" : ""}`}
    >
      <a href="#main" className="button button-bright absolute start-3 top-3 z-10 not-focus:sr-only">
        {t("bar.skipToContent")}
      </a>
      <nav
        aria-label={t("bar.label")}
        className="shell flex min-h-bar items-center justify-between gap-x-4 no-js:max-lg:flex-wrap no-js:max-lg:py-3"
      >
        <SiteLink
          to={looksApart ? editionPath(edition.year) : PAGES.home}
          className="flex min-h-11 min-w-0 items-center lg:me-auto lg:max-w-64 lg:shrink-0"
        >
          <Brand isInBar />
        </SiteLink>
        <div className="flex items-center gap-x-3 gap-y-2 js:max-lg:hidden no-js:max-lg:flex-wrap">
          <div className={swap.row}>
            <NavList pathname={pathname} room={edition.bar.room} />
          </div>
          {searchLink && (
            <SiteLink
              to={searchLink.to}
              aria-label={searchLink.title}
              className="icon-button -mx-2 no-js:hidden"
            >
              <Icon name="search" />
            </SiteLink>
          )}
          <RegisterLink className="shrink-0 lg:max-w-48 lg:py-1" />
        </div>
        {!process.env.ONE_LANGUAGE && <LanguageSwitch pathname={pathname} />}
        <MobileMenu pathname={pathname} className={swap.menu} />
      </nav>
    </header>
  );
}
