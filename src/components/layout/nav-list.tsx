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
  const { navigation } = useLayoutData().settings;
  const here = withClosingSlash(pathname.replace(/index\.html$/, ""));
  const isHere = (to: string): boolean =>
    isSitePath(to) && [to, encodeURI(to)].some((path) => withClosingSlash(withPrefix(path)) === here);

  const link = (label: string, to: string, className: string): ReactElement => (
    <SiteLink to={to} aria-current={isHere(to) ? "page" : undefined} className={className}>
      <bdi>{label}</bdi>
    </SiteLink>
  );
  const style = stacked ? "menu-link" : "bar-link";

  return (
    <ul className={stacked ? "" : "flex flex-wrap lg:justify-end no-js:max-lg:-mx-2"}>
      {navigation.map(({ label, to, children }, index) => (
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
