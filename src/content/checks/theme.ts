import { formatHex } from "culori";
import { relative } from "pathe";
import type { ContentFolder } from "../folder";
import type { Theme } from "../model";
import { nearMiss } from "../near-miss";
import { buildPalette } from "../palette";
import type { SourceLocation, ProblemList } from "../problem";
import { baseName, getFolder, isFontName, resolveNamed } from "../read/file-names";
import type { JsonFile } from "../read/json-file";
import { getLastKey } from "../read/json-path";
import { didYouMean, quote } from "../wording";

type ThemedFile = JsonFile<"site"> | JsonFile<"event">;

/** A font that is heavier than this delays a phone more than the rest of a page does. */
const HEAVY_FONT_BYTES = 150_000;

function checkFont(
  named: string,
  subject: string,
  place: SourceLocation,
  folder: ContentFolder,
  problems: ProblemList,
): void {
  const names = `${subject} names ${quote(named)}`;
  const home = getFolder(place.file);
  const { files, sizes } = folder.list();
  const file = files.find((each) => each.normalize() === resolveNamed(home, named));
  const convert = "Convert the font to WOFF2, or download it in that form.";
  if (!isFontName(named)) {
    const fix = named.includes(".")
      ? convert
      : 'Add the font\'s .woff2 file and name it, or write "system" or "serif".';
    problems.error(place, `${names}, which is not a .woff2 file.`, fix);
  } else if (!file) {
    const fonts = files.filter(isFontName);
    const meant = nearMiss(baseName(named), fonts.map(baseName));
    const guess = fonts.find((font) => baseName(font) === meant);
    const fix = didYouMean(guess && relative(`/${home}`, `/${guess}`), "Add the font there.");
    problems.error(place, `${names}, which is not in ${home ? `${home}/` : "the content folder"}.`, fix);
  } else if (!startsLikeWoff2(folder, file)) {
    problems.error(place, `${names}, which is damaged or another kind of font under that name.`, convert);
  } else if ((sizes.get(file) ?? 0) > HEAVY_FONT_BYTES) {
    const message = `${names}, which is over ${HEAVY_FONT_BYTES / 1000} kB and slows a first visit.`;
    problems.warning(place, message, "Use a file with only the alphabets that the site needs.");
  }
}

/** The editor in a browser holds only the text files, and reads any other as empty. Such a font counts as whole. */
function startsLikeWoff2(folder: ContentFolder, file: string): boolean {
  try {
    const start = folder.read(file, 4);
    const isUnread = !start?.length && folder.list().sizes.get(file) !== 0;
    return isUnread || String.fromCharCode(...(start ?? [])) === "wOF2";
  } catch {
    return true;
  }
}

/** Checks a file's fonts, and says where the site cannot use a colour as given. `inherited` is the site's theme. */
export function checkTheme(
  json: ThemedFile,
  inherited: Theme | undefined,
  folder: ContentFolder,
  problems: ProblemList,
): void {
  for (const { path, text } of json.mentions.filter(({ holds }) => holds === "font"))
    checkFont(text, `"${getLastKey(path)}"`, json.locate(...path), folder, problems);

  const own = json.valid?.theme ?? {};
  const { bands, light } = buildPalette({ ...inherited, ...own });
  const isLight = (own.bands ?? inherited?.bands) === "light";
  const uses = [
    ["text", light.ink, "is hard to read on the page"],
    ["page", light.paper, "is too near the middle between light and dark to carry text"],
    ["accent", isLight ? light.action : bands.accent, "would not stand out from the header"],
  ] as const;
  for (const [key, used, why] of uses) {
    if (!own[key] || formatHex(own[key]) === used) continue;
    const message = `"${key}" ${why}, so the site uses ${quote(used)} in its place.`;
    problems.warning(json.locate("theme", key), message, "Write that colour, or choose another.");
  }
}
