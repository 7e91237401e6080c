import { withPrefix } from "gatsby";
import { memo, type ReactElement } from "react";
import { isSitePath } from "../../lib/links";
import { withClosingSlash } from "../../lib/routes";
import { SiteLink } from "../ui/site-link";
import { Dropdown } from "./dropdown";
import { useLayoutData } from "./layout-data";

interface Props {
  pathname: string;
  /** One link under another, as the phone's menu has them. */
  stacked?: boolean;
}

export const NavList = memo(function NavList({ pathname, stacked = false }: Props): ReactElement {
  const { settings, current } = useLayoutData();
  // A page of the current edition has an address with its year and one without.
  const yearless = (path: string): string =>
    withClosingSlash(path).replace(new RegExp(`/${current.year}(?=/.)`), "");
  const isHere = (to: string): boolean =>
    isSitePath(to) && [to, encodeURI(to)].some((path) => yearless(withPrefix(path)) === yearless(pathname));

  const link = (label: string, to: string, className: string): ReactElement => (
    <SiteLink to={to} aria-current={isHere(to) ? "page" : undefined} className={className}>
      <bdi>{label}</bdi>
    </SiteLink>
  );
  const style = stacked ? "menu-link" : "bar-link";

  return (
    <ul className={stacked ? "" : "flex flex-wrap lg:justify-end no-js:max-lg:-mx-2"}>
      {settings.navigation.map(({ label, to, children }, index) => (
        <li key={index} className={to ? undefined : "dropdown-item"}>
          {to ? (
            link(label, to, style)
          ) : (
            <Dropdown
              label={label}
              stacked={stacked}
              className={style}
              holdsCurrent={children.some((child) => isHere(child.to))}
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
