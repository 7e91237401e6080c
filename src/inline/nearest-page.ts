// On the error screen, offers the page that is nearest to the address that was asked for.
import { findNearestPage } from "../lib/search/near-miss";
import { roomSignPath } from "../lib/addresses/routes";
import { readScriptFacts } from "./parts/page";

const { pages, prefix, label } = readScriptFacts<{ pages: string[]; prefix: string; label: string }>();

function readAddress(): string {
  const path = location.pathname.slice(prefix.length);
  try {
    return decodeURI(path);
  } catch {
    // An address such as /100% is not encoded at all.
    return path;
  }
}

const address = readAddress();
const nearest = findNearestPage(address, pages);
const lobby = /^(\/\d{4}\/rooms\/)[^/]/.exec(address)?.[1];

// Nobody stands by a door's screen to follow a link, so that of a room which has gone shows the lobby's page by itself.
if (lobby && lobby === nearest) location.replace(prefix + roomSignPath(lobby, address));
else if (nearest) {
  const link = Object.assign(document.createElement("a"), {
    href: prefix + nearest,
    className: "button button-outline min-h-12",
    textContent: label.replace("{address}", () => nearest),
  });
  document.getElementById("nearest-page")?.append(link);
}
