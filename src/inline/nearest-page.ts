// On the 404 page, adds a link to the existing page whose address is closest to the requested one.
import { findNearestPage } from "../lib/search/near-miss";
import { roomSignPath } from "../lib/addresses/routes";
import { readScriptFacts } from "./parts/page";

interface Facts {
  pages: string[];
  prefix: string;
  label: string;
  others: { base: string; lang: string; label: string }[];
}

const { pages, others, ...facts } = readScriptFacts<Facts>();

// A host has one 404 page for all languages. A visitor who asked for /es/shedule/ is offered /es/schedule/, in Spanish.
const other = others.find(({ base }) => location.pathname.startsWith(`${facts.prefix}${base}/`));
const prefix = facts.prefix + (other?.base ?? "");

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

// If a room's page is gone, go straight to the lobby's page. Nobody is at the display by the door to click a link.
if (lobby && lobby === nearest) location.replace(prefix + roomSignPath(lobby, address));
else if (nearest) {
  const link = Object.assign(document.createElement("a"), {
    href: prefix + nearest,
    className: "button button-outline min-h-12",
    lang: other?.lang ?? document.documentElement.lang,
    textContent: (other ?? facts).label.replace("{address}", () => nearest),
  });
  document.getElementById("nearest-page")?.append(link);
}
