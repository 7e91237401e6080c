// A room's QR code links to the lobby's page with ?room=hall. This redirects to that room's page, or flags that the
// room no longer exists.
import { readScriptFacts, marks } from "./parts/page";

const slug = new URLSearchParams(location.search).get("room");
const door = readScriptFacts<string[]>().find((path) => path.endsWith(`/${slug}/`));
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// The 404 page redirects a removed room here. A stale cached copy of this page must not redirect back, or the two
// would loop.
const cameFromDoor = arrival?.type !== "reload" && document.referrer.endsWith(encodeURI(`/${slug}/`));

if (door && !cameFromDoor) location.replace(door);
else if (slug) marks.roomGone = "";
