import { memo, type ReactElement, startTransition, useEffect, useId, useState } from "react";
import { chooseZone, deviceZone, useVisitorZone } from "../../hooks/use-visitor-zone";
import { presentZoneName } from "../../lib/zones";

const labelOf = (zone: string): string => presentZoneName(zone).replace(/_/g, " ");

function knownZones(): string[] {
  // Older browsers cannot list their zones.
  const listed = "supportedValuesOf" in Intl ? Intl.supportedValuesOf("timeZone") : [];
  return [...listed, "UTC", deviceZone()];
}

export const ZonePicker = memo(function ZonePicker(): ReactElement {
  const id = useId();
  const zone = useVisitorZone();
  const [zones, setZones] = useState<string[]>([]);
  // Four hundred options are the slowest part of the page, so they come after all else.
  useEffect(() => startTransition(() => setZones(knownZones())), []);

  const options = [...new Set(zone ? [...zones, zone] : [])].sort((a, b) =>
    labelOf(a) < labelOf(b) ? -1 : 1,
  );
  return (
    <div className="field-label no-js:hidden print:hidden">
      <label htmlFor={id}>Your time zone</label>
      <select
        id={id}
        value={zone ?? ""}
        onChange={({ target }) => chooseZone(target.value)}
        className="field"
      >
        {options.map((each) => (
          <option key={each} value={each}>
            {labelOf(each)}
          </option>
        ))}
      </select>
    </div>
  );
});
