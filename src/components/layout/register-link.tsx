import type { ReactElement } from "react";
import { useClock } from "../../hooks/use-clock";
import { registrationState, type RegistrationState } from "../../lib/registration";
import { PAGES } from "../../lib/routes";
import { SiteLink } from "../ui/site-link";
import { useLayoutData } from "./layout-data";

/** Every Register Now: a link while registration is open by the visitor's clock, else a notice. */
export function RegisterLink({ className = "" }: { className?: string }): ReactElement {
  const { registration, registrationOpensOn, registrationClosedAtBuild } = useLayoutData().current;
  const state = useClock((now) => registrationState(registration ?? {}, now));

  const possible: Record<RegistrationState, boolean> = {
    soon: Boolean(registration?.opens),
    open: true,
    closed: Boolean(registration?.closes),
  };
  const shown = state ? [state] : (["soon", "open", "closed"] as const).filter((each) => possible[each]);
  // With no script there is no clock, and a link that comes early does less harm than one that never comes.
  const withoutScript = registrationClosedAtBuild ? "closed" : "open";

  return (
    <>
      {shown.map((each) => {
        const marks = !state && {
          "data-registration-is": each,
          "data-without-script": each === withoutScript || undefined,
        };
        return each === "open" ? (
          <SiteLink
            key={each}
            to={registration?.url ?? PAGES.contact}
            newTab={Boolean(registration?.url)}
            className={`button bg-accent text-ground hover:brightness-110 ${className}`}
            {...marks}
          >
            Register Now
          </SiteLink>
        ) : (
          <span
            key={each}
            className={`button border-dashed border-current font-medium ${className}`}
            {...marks}
          >
            {each === "soon" ? `Registration opens ${registrationOpensOn}` : "Registration closed"}
          </span>
        );
      })}
    </>
  );
}
