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

type ThemedFile = JsonFile<"site"> | JsonFile<"event">;

/** A font that is heavier than this delays a phone more than the rest of a page does. */
const HEAVY_FONT_BYTES = 150_000;

function checkFont(
  named: string,
  key: string,
  place: SourceLocation,
  folder: ContentFolder,
  problems: ProblemList,
): void {
  const values = { key, named };
  const home = getFolder(place.file);
  const { files, sizes } = folder.list();
  const file = files.find((each) => each.normalize() === resolveNamed(home, named));
  if (!isFontName(named)) {
    problems.error(place, "not-a-font", values);
  } else if (!file) {
    const fonts = files.filter(isFontName);
    const meant = nearMiss(baseName(named), fonts.map(baseName));
    const guess = fonts.find((font) => baseName(font) === meant);
    problems.error(place, "missing-file", {
      ...values,
      kind: "font",
      folder: home,
      guess: guess && relative(`/${home}`, `/${guess}`),
    });
  } else if (!startsLikeWoff2(folder, file)) {
    problems.error(place, "damaged-font", values);
  } else if ((sizes.get(file) ?? 0) > HEAVY_FONT_BYTES) {
    problems.warning(place, "heavy-font", { ...values, limit: HEAVY_FONT_BYTES });
  }
}

/** Checks a font's signature. The editor reads only text files and gets no bytes for a font, so there it passes. */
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
    checkFont(text, getLastKey(path) ?? "", json.locate(...path), folder, problems);

  const own = json.valid?.theme ?? {};
  const { bands, light } = buildPalette({ ...inherited, ...own });
  const isLight = (own.bands ?? inherited?.bands) === "light";
  const uses = [
    ["text", light.ink],
    ["page", light.paper],
    ["accent", isLight ? light.action : bands.accent],
  ] as const;
  for (const [key, used] of uses) {
    if (!own[key] || formatHex(own[key]) === used) continue;
    problems.warning(json.locate("theme", key), "colour-replaced", { key, used });
  }
}
