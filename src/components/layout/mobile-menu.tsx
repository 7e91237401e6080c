import { type ReactElement, useEffect, useRef, useState } from "react";
import { useDismiss } from "../../hooks/use-dismiss";
import { useHydrated } from "../../hooks/use-hydrated";
import { Icon } from "../ui/icon";
import { NavList } from "./nav-list";
import { RegisterLink } from "./register-link";

const MENU_ID = "site-menu";

/** Until React arrives the menu is a native popover, which needs no script; then React takes it over as it stands. */
export function MobileMenu({ pathname }: { pathname: string }): ReactElement {
  const [open, setOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const hydrated = useHydrated();

  useEffect(() => {
    // A browser without popovers does not know the selector.
    if (CSS.supports("selector(:popover-open)") && menu.current?.matches(":popover-open")) setOpen(true);
  }, []);

  useDismiss(open, area, (byEscape) => {
    setOpen(false);
    if (byEscape) button.current?.focus();
  });

  return (
    <div ref={area} className="no-js:hidden lg:hidden">
      <button
        ref={button}
        type="button"
        aria-label="Menu"
        aria-controls={MENU_ID}
        className="icon-button -mr-2"
        onClick={() => setOpen(!open)}
        {...(hydrated ? { "aria-expanded": open } : { popovertarget: MENU_ID })}
      >
        <Icon name={open ? "close" : "menu"} className="size-7" />
      </button>
      <div
        ref={menu}
        id={MENU_ID}
        role="presentation"
        className={`card fixed inset-x-3 top-bar bottom-auto max-h-[calc(100dvh-5.25rem)] w-auto overflow-y-auto p-3 text-ground shadow-xl [--focus:var(--color-brand)] sm:left-auto sm:w-88 ${open ? "" : "hidden open:block"}`}
        onClick={({ target }) => (target as Element).closest("a") && setOpen(false)}
        {...(!hydrated && { popover: "auto" })}
      >
        <NavList pathname={pathname} stacked />
        <RegisterLink className="mt-3 min-h-12 w-full" />
      </div>
    </div>
  );
}
