// Stands only in the pages of a site that takes `?now=`.
import { startPreviewClock } from "../lib/preview-clock";
import { factsOfScript } from "./parts/page";

startPreviewClock(factsOfScript<string>());
