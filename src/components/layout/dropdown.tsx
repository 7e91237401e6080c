import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { useDismiss } from "../../hooks/use-dismiss";
import { useHydrated } from "../../hooks/use-hydrated";
import { Icon } from "../ui/icon";

interface Props {
  label: string;
  stacked: boolean;
  holdsCurrent: boolean;
  className: string;
  children: ReactNode;
}

const FLOATING =
  "card p-2 text-ground shadow-lg [--focus:var(--color-brand)] lg:absolute lg:top-full lg:right-0 lg:w-max lg:max-w-72 lg:min-w-48";

export function Dropdown({ label, stacked, holdsCurrent, className, children }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const hydrated = useHydrated();

  useDismiss(open, area, (byEscape) => {
    setOpen(false);
    if (byEscape && !stacked) button.current?.focus();
  });

  // Until React arrives, the pointer or the focus opens it.
  const closed = hydrated ? "hidden" : "hidden group-focus-within:block group-hover:block";
  return (
    <div ref={area} className="dropdown group relative">
      <button
        ref={button}
        type="button"
        aria-expanded={open}
        data-holds-current={holdsCurrent || undefined}
        className={className}
        onClick={() => setOpen(!open)}
      >
        {label}
        <Icon name="chevron" className={`size-4 transition-transform ${open ? "rotate-180" : ""}`} />
      </button>
      {/* The links are the controls; a click on any of them, by key or pointer, bubbles here. */}
      <div
        role="presentation"
        className={`${stacked ? "pl-4" : FLOATING} ${open ? "" : closed}`}
        onClick={() => setOpen(false)}
      >
        <ul>{children}</ul>
      </div>
    </div>
  );
}
