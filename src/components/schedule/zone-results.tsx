import zoneGroups from "@vvo/tzdb/raw-time-zones.json";
import { type ReactElement, type RefObject, useEffect, useState } from "react";
import { findPlaces } from "../../lib/time/zone-search";
import { getDeviceZone, formatOffset, getOffset } from "../../lib/time/zones";
import { useLayoutData } from "../layout/layout-data";
import { useWords } from "../layout/use-words";
import { useShownZone } from "./use-shown-zone";

interface Props {
  typed: string;
  at: number;
  /** True if the visitor finished typing before this list had loaded. The first result is then chosen. */
  isEntered: boolean;
  /** The search input. It keeps the focus while the arrow keys move through the list. */
  field: RefObject<HTMLInputElement>;
  onDone: () => void;
}

const getOptionId = (index: number): string => `zone-result-${index}`;

export default function ZoneResults({ typed, at, isEntered, field, onDone }: Props): ReactElement {
  const t = useWords();
  const { language } = useLayoutData().locale;
  const { choose: chooseZone, venue } = useShownZone();
  const places = typed.trim()
    ? findPlaces(zoneGroups, typed, language, at)
    : [
        { zone: getDeviceZone(), label: t("zone.device") },
        ...(venue ? [{ zone: venue, label: t("zone.venue") }] : []),
      ];
  const [moved, setMoved] = useState<{ typed: string; index: number }>();
  // In an empty box nothing is marked, so that Enter leaves the zone as it is.
  const active = moved?.typed === typed ? moved.index : typed.trim() ? 0 : -1;

  function choose(index: number): void {
    const place = places[index];
    if (place) chooseZone(place.zone);
    if (places.length > 0) onDone();
  }

  useEffect(() => {
    if (isEntered) choose(active);
  });

  useEffect(() => {
    const input = field.current;
    if (!input) return;
    function onKey(event: KeyboardEvent): void {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.isComposing) return;
      if (step) setMoved({ typed, index: (active + step + places.length) % places.length || 0 });
      else if (event.key === "Enter") choose(active);
      else if (event.key === "Escape") onDone();
      else return;
      event.preventDefault();
    }
    input.addEventListener("keydown", onKey);
    input.setAttribute("aria-expanded", String(places.length > 0));
    if (places[active]) input.setAttribute("aria-activedescendant", getOptionId(active));
    return () => {
      input.removeEventListener("keydown", onKey);
      input.setAttribute("aria-expanded", "false");
      input.removeAttribute("aria-activedescendant");
    };
  });

  return (
    <div className="card absolute start-0 top-12 z-20 w-70 min-w-full overflow-hidden text-sm shadow-xl">
      <p role="status" className={places.length > 0 ? "sr-only" : "p-3"}>
        {places.length > 0 ? t("zone.found", { count: places.length }) : t("zone.none")}
      </p>
      <div id="zone-results" role="listbox" aria-label={t("zone.label")} hidden={places.length === 0}>
        {places.map(({ zone, label }, index) => (
          <button
            key={zone + label}
            id={getOptionId(index)}
            type="button"
            role="option"
            aria-selected={index === active}
            tabIndex={-1}
            // Taking the focus from the box would close the list before the click arrives.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => choose(index)}
            className="flex min-h-11 w-full items-center justify-between gap-3 px-3 text-start font-semibold hover:bg-tint aria-selected:bg-ink aria-selected:text-surface"
          >
            <span>{label}</span>
            <span className="shrink-0 font-normal">{formatOffset(getOffset(at, zone))}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
