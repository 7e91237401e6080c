// This script is included only on a site that accepts `?now=` to preview another date.
import { startPreviewClock } from "../lib/time/preview-clock";
import { readScriptFacts } from "./parts/page";

startPreviewClock(readScriptFacts<string>());
