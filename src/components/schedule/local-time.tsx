import type { ReactElement } from "react";
import { useVisitorZone } from "../../hooks/use-visitor-zone";
import { endOf } from "../../lib/programme";
import { formatLocalTime } from "../../lib/zones";

interface Props {
  session: { start: number; minutes: number; day: string };
  className?: string;
}

/** One line of a fixed height, empty until React knows the zone, so that nothing moves when it is filled. */
export function LocalTime({ session, className = "text-muted" }: Props): ReactElement {
  const zone = useVisitorZone();
  return (
    <p
      data-local-time
      className={`h-6 truncate text-[0.8125rem] leading-6 lg:text-sm no-js:hidden ${className}`}
    >
      {zone && (
        <>
          <span className="sr-only">Your time: </span>
          {formatLocalTime(session.start, endOf(session), zone, session.day)}
        </>
      )}
    </p>
  );
}
