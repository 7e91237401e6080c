import { memo, type ReactElement, useId } from "react";
import { chooseZone, useVisitorZone } from "../../hooks/use-visitor-zone";
import { useZoneList } from "../../hooks/use-zone-list";
import { zoneLabel } from "../../lib/zones";

const Options = memo(function Options({ zones }: { zones: readonly string[] }): ReactElement[] {
  return zones.map((zone) => (
    <option key={zone} value={zone}>
      {zoneLabel(zone)}
    </option>
  ));
});

export const ZonePicker = memo(function ZonePicker(): ReactElement {
  const id = useId();
  const zone = useVisitorZone();
  const batches = useZoneList(zone !== undefined);
  return (
    <div className="field-label no-js:hidden print:hidden">
      <label htmlFor={id}>Your time zone</label>
      <select
        id={id}
        value={zone ?? ""}
        onChange={({ target }) => chooseZone(target.value)}
        className="field"
      >
        {zone && !batches.some((zones) => zones.includes(zone)) && <Options zones={[zone]} />}
        {batches.map((zones, index) => (
          <Options key={index} zones={zones} />
        ))}
      </select>
    </div>
  );
});
