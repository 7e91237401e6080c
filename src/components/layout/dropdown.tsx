import type { ReactElement, ReactNode } from "react";
import { Icon } from "../ui/icon";

interface Props {
  label: string;
  stacked: boolean;
  holdsCurrent: boolean;
  className: string;
  children: ReactNode;
}

const FLOATING =
  "menu-card p-2 lg:absolute lg:end-0 lg:top-full lg:max-h-[calc(100dvh-5.25rem)] lg:overflow-y-auto lg:overscroll-contain lg:w-max lg:max-w-72 lg:min-w-48";

/** src/inline/parts/menus.ts opens it; without script, the pointer or the focus does. */
export function Dropdown({ label, stacked, holdsCurrent, className, children }: Props): ReactElement {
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
