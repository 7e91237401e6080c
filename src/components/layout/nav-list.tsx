import { withPrefix } from "gatsby";
import { memo, type ReactElement } from "react";
import { currentLink } from "../../lib/addresses/current-link";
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
  const markOf = currentLink(
    settings.navigation.flatMap(({ to, children }) => to ?? children.map((child) => child.to)),
    pathname.replace(withPrefix("/"), "/"),
    current.year,
  );

  const link = (label: string, to: string, className: string): ReactElement => (
    <SiteLink to={to} aria-current={markOf(to)} className={className}>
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
              holdsCurrent={children.some((child) => markOf(child.to))}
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
