// On the lobby's page, leads a scanned ?room=hall to that room's own page, or marks that the room has gone.
import { readScriptFacts, marks } from "./parts/page";

const slug = new URLSearchParams(location.search).get("room");
const door = readScriptFacts<string[]>().find((path) => path.endsWith(`/${slug}/`));
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// The error screen sends a lost door here, and an old copy of this page from the cache must not send it back.
const cameFromDoor = arrival?.type !== "reload" && document.referrer.endsWith(encodeURI(`/${slug}/`));

if (door && !cameFromDoor) location.replace(door);
else if (slug) marks.roomGone = "";
