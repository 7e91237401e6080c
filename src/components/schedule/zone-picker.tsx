import { type ReactElement, useEffect, useRef, useState } from "react";
import { formatOffset, getOffset, getZoneCity } from "../../lib/time/zones";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { onDemand } from "./on-demand";
import { useShownZone } from "./use-shown-zone";

const ZoneResults = onDemand(() => import("./zone-results"));

/**
 * A combobox that shows the visitor's time zone and finds another by place name. The UTC offset shown is the one at
 * the instant `at`.
 */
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

  // Pick up text that the visitor typed before hydration.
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
          // React replays a focus event from before hydration, when the box may already hold typed text. Clear only
          // the zone's name.
          onFocus={({ target }) => setSearchText(target.value === name ? "" : target.value)}
          onClick={() => setSearchText(typed ?? "")}
          onChange={({ target }) => setSearchText(target.value.replace(typed === undefined ? name : "", ""))}
          // Once <ZoneResults> has loaded, it handles Enter itself and prevents the default.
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
