// Stands only in the pages of a site that takes `?now=`.
import { startPreviewClock } from "../lib/time/preview-clock";
import { readScriptFacts } from "./parts/page";

startPreviewClock(readScriptFacts<string>());
