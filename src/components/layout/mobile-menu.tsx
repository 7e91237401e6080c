import type { ReactElement } from "react";
import { Icon } from "../ui/icon";
import { NavList } from "./nav-list";
import { RegisterLink } from "./register-link";
import { useWords } from "./use-words";

const MENU_ID = "site-menu";

/** src/inline/parts/menus.ts opens and closes it. */
export function MobileMenu({ pathname, className }: { pathname: string; className: string }): ReactElement {
  const t = useWords();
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
        <NavList pathname={pathname} stacked />
        <RegisterLink className="mt-3 min-h-12 w-full" />
      </div>
    </div>
  );
}
