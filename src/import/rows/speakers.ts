import { nameKey, textKey } from "../../lib/text/keys";
import type { Speaker } from "../../content/model";
import { joinWords, quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import type { Row } from "../merge/types";
import type { Table } from "../sheet/types";
import { slugify } from "../values/ids";
import { type NamedPerson, readPerson } from "../values/names";
import type { Cells } from "./cells";
import {
  namesReader,
  readPortrait,
  publicName,
  publicText,
  readMarkdown,
  readName,
  settleMarkup,
  titleLine,
} from "./texts";

const MOST_NAMESAKES = 20;

const initialsOf = (text: string): string =>
  (text.match(/(?<!\p{L})(?!(?:of|the|and|for|de|at)\b)\p{L}/gu) ?? []).join("");

/** Whether two affiliations may be one: "MIT" is short for one, and "Sample University, Peru" holds another. */
function areAlike(one: string | undefined, other: string | undefined): boolean {
  const [a, b] = [textKey(one), textKey(other)];
  return a.includes(b) || b.includes(a) || initialsOf(a) === b || initialsOf(b) === a;
}

/** Whether nothing is known of a speaker but the name, which a sheet's cell may have given by mistake. */
export const isBare = ({ id, name, ...others }: Speaker): boolean =>
  Object.keys(others).length === 0 && id === slugify(name);

/** Reads the people of a schedule's row. One who is known keeps the spelling of their name, and their affiliation. */
export function speakerReader(table: Table, job: Job): (cells: Cells) => Row<Speaker>[] {
  const speakers = job.edition.read("speakers").value;
  const byId = groupBy(speakers, ({ id }) => id);
  const byName = groupBy(
    speakers.filter(({ sample }) => !sample || job.isDownload),
    ({ name }) => nameKey(name),
  );
  const isKnown = (name: string): boolean => byId.has(name) || byName.has(nameKey(name));

  function find({ name, affiliation }: NamedPerson): Speaker | undefined {
    const all = byName.get(nameKey(name)) ?? [];
    const alike = all.filter((speaker) => areAlike(affiliation, speaker.affiliation));
    const narrowings = [
      alike.filter((speaker) => speaker.name === name),
      byId.get(name) ?? [],
      alike.filter((speaker) => textKey(speaker.affiliation) === textKey(affiliation)),
      alike.filter((speaker) => affiliation && speaker.affiliation),
      alike,
    ];
    const found = narrowings.find((each) => each.length === 1);
    if (found || alike.length === 0) return found?.[0];
    const ids = joinWords(
      alike.slice(0, 10).map(({ id }) => quote(id)),
      "or",
    );
    throw new ImportError(`${quote(name)} is the name of several speakers.`, `Type the id instead: ${ids}.`);
  }

  const spellings = new Map<string, string[]>();
  /** A newcomer's affiliation as it was first spelt, so that two spellings make no two people. */
  function firstSpelling(name: string, affiliation: string): string {
    const earlier = spellings.get(nameKey(name)) ?? [];
    const alike = earlier.slice(0, MOST_NAMESAKES).find((each) => areAlike(each, affiliation));
    if (!alike) spellings.set(nameKey(name), [...earlier.slice(0, MOST_NAMESAKES), affiliation]);
    return alike ?? affiliation;
  }

  const isSure = (name: string): boolean =>
    byId.has(name) || Boolean(byName.get(nameKey(name))?.some((each) => !isBare(each)));
  const readNames = namesReader(table, "speakers", String, { isKnown, isSure });

  return (cells) => {
    const inParts = cells.has("speakers") ? undefined : readName(cells, "speakers");
    // Some sheets fill the gap under "Speaker" with the title, as in "Lunch, Lunch". An answer may have made
    // the title's own cell the speaker, and then it counts.
    const [title] = cells.typed("topic").filter((cell) => !cells.typed("speakers").includes(cell));
    const isTitle = (text: string): boolean =>
      title !== undefined && textKey(titleLine(text)) === textKey(titleLine(title.text)) && !isSure(text);
    const named = cells.all("speakers");
    const isNobody = named.length > 0 && named.every(({ text }) => isTitle(text));
    const typed = isNobody ? [] : (inParts ? [inParts] : readNames(cells)).filter((text) => !isTitle(text));
    const isAlone = typed.length === 1;
    const photo = isAlone ? cells.read("photo", (text) => job.edition.findImage(text)) : undefined;
    const details = isAlone
      ? { title: cells.read("post", publicText), bio: readMarkdown(cells, "bio"), photo }
      : {};
    return typed.flatMap((text) => {
      const fields = cells.attempt(() => {
        const { name: typedName, affiliation: inBrackets } = isKnown(text)
          ? { name: text, affiliation: undefined }
          : readPerson(text);
        const name = settleMarkup(cells, typedName);
        const affiliation =
          (isAlone ? cells.read("affiliation", publicText) : undefined) ??
          (inBrackets && publicText(inBrackets));
        const known = find({ name, affiliation });
        // A stand-in who is named by their id stays one.
        if (known?.sample) return known;
        return {
          ...details,
          id: known?.id,
          name: known?.name ?? publicName(name),
          affiliation: known?.affiliation ?? (affiliation && firstSpelling(name, affiliation)),
        };
      });
      return fields
        ? [{ origin: cells.origin, fields, portrait: isAlone ? readPortrait(cells, photo) : undefined }]
        : [];
    });
  };
}
