import { useEffect, useMemo, useState } from "react";
import { deviceZone, zoneLabel } from "../lib/zones";

const BATCH_SIZE = 70;

function zoneBatches(): string[][] {
  // Older browsers cannot list their zones.
  const listed = "supportedValuesOf" in Intl ? Intl.supportedValuesOf("timeZone") : [];
  const zones = new Map([...listed, "UTC", deviceZone()].map((zone) => [zoneLabel(zone), zone]));
  const sorted = [...zones.keys()].sort().flatMap((label) => zones.get(label) ?? []);
  return Array.from({ length: Math.ceil(sorted.length / BATCH_SIZE) }, (_, batch) =>
    sorted.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE),
  );
}

/** The browser's zones, a batch more each frame: four hundred options at once would stall a slow phone. */
export function useZoneList(wanted: boolean): string[][] {
  const [count, setCount] = useState(0);
  const started = count > 0;
  const batches = useMemo(() => (started ? zoneBatches() : []), [started]);
  const complete = started && count >= batches.length;

  useEffect(() => {
    if (!wanted || complete) return;
    const frame = requestAnimationFrame(() => setCount(count + 1));
    return () => cancelAnimationFrame(frame);
  }, [wanted, complete, count]);

  return batches.slice(0, count);
}
