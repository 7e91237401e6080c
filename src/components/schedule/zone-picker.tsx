import { type ReactElement, useEffect, useRef, useState } from "react";
import { formatOffset, getOffset, getZoneCity } from "../../lib/time/zones";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { onDemand } from "./on-demand";
import { useShownZone } from "./use-shown-zone";

const ZoneResults = onDemand(() => import("./zone-results"));

/** Shows the visitor's zone with its offset `at` some instant, and finds another by the name of a place. */
export function ZonePicker({ at }: { at: number }): ReactElement {
  const t = useWords();
  const { zone } = useShownZone();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  const [isEntered, setEntered] = useState(false);
  function setSearchText(text: string | undefined): void {
    setTyped(text);
    setEntered(false);
  }

  // Takes over what was typed before React arrived.
  useEffect(() => {
    const hasFocus = field.current === document.activeElement;
    if (!field.current?.value && !hasFocus) return;
    setTyped(field.current?.value);
    setEntered(!hasFocus);
  }, []);

  const name = zone ? [getZoneCity(zone), formatOffset(getOffset(at, zone))].filter(Boolean).join(", ") : "";
  return (
    <div className="zone-picker">
      <label className="field-with-icon">
        <Icon name="globe" />
        <span className="sr-only">{t("zone.label")}</span>
        <input
          ref={field}
          role="combobox"
          aria-expanded={false}
          aria-controls="zone-results"
          autoComplete="off"
          spellCheck={false}
          placeholder={t("zone.hint")}
          value={typed ?? name}
          // React repeats a focus that came before it, and by then the box may hold a city.
          onFocus={({ target }) => setSearchText(target.value === name ? "" : target.value)}
          onClick={() => setSearchText(typed ?? "")}
          onChange={({ target }) => setSearchText(target.value.replace(typed === undefined ? name : "", ""))}
          // Once the list is there, it handles the key itself.
          onKeyDown={({ key, defaultPrevented }) => key === "Enter" && !defaultPrevented && setEntered(true)}
          onBlur={() => setSearchText(undefined)}
          className="field"
        />
      </label>
      {typed !== undefined && (
        <ZoneResults {...{ typed, at, isEntered, field }} onDone={() => setSearchText(undefined)} />
      )}
    </div>
  );
}
