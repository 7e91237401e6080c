import type { ReactElement, ReactNode } from "react";
import { isWebAddress } from "../../lib/addresses/links";
import { PAGES } from "../../lib/addresses/routes";
import { During } from "../ui/during";
import { SiteLink } from "../ui/site-link";
import { useLayoutData } from "./layout-data";

/**
 * The Register Now button. Depending on the visitor's clock, it is the link, a notice such as "Registration
 * closed", or another action such as "Submit a paper".
 */
export function RegisterLink({ className = "" }: { className?: string }): ReactElement {
  const { callsToAction } = useLayoutData().current;
  return (
    <>
      {callsToAction.map(({ kind, label, url, from, until }) => (
        // Without JavaScript the page cannot follow the clock. It then shows the link early, which is better than
        // never showing it.
        <During key={from} from={from} until={until} early={kind === "open"}>
          {kind === "soon" || kind === "closed" ? (
            <span
              className={`button border-dashed border-current font-medium text-balance ${kind === "soon" ? "no-js:hidden" : ""} ${className}`}
            >
              {label}
            </span>
          ) : (
            <SiteLink
              to={url ?? PAGES.contact}
              newTab={kind === "open" ? Boolean(url) : isWebAddress(url ?? "")}
              dir="auto"
              className={`button bg-accent text-on-accent hover:brightness-110 ${className}`}
            >
              {label}
            </SiteLink>
          )}
        </During>
      ))}
    </>
  );
}

/** Shows an invitation to register until the site says that registration has closed. */
export function UntilClosed({ children }: { children: ReactNode }): ReactElement {
  const closed = useLayoutData().current.callsToAction.find(({ kind }) => kind === "closed");
  return (
    <During as="div" until={closed && (closed.from ?? 0)}>
      {children}
    </During>
  );
}
