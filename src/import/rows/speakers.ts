import { toNameKey, toTextKey } from "../../lib/text/strings";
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
  createNamesReader,
  readPortrait,
  readPublicName,
  readPublicText,
  readMarkdown,
  readName,
  settleMarkup,
  readTitle,
} from "./texts";

const MOST_NAMESAKES = 20;

const getInitials = (text: string): string =>
  (text.match(/(?<!\p{L})(?!(?:of|the|and|for|de|at)\b)\p{L}/gu) ?? []).join("");

/** Whether two affiliations may be the same: one is the other's initials, like "MIT", or contains the other. */
function areAlike(one: string | undefined, other: string | undefined): boolean {
  const [a, b] = [toTextKey(one), toTextKey(other)];
  return a.includes(b) || b.includes(a) || getInitials(a) === b || getInitials(b) === a;
}

/** Whether a speaker has only a name. Such an entry may have been made by mistake from a cell like "Open floor". */
export const isBare = ({ id, name, ...others }: Speaker): boolean =>
  Object.keys(others).length === 0 && id === slugify(name);

/** Reads the people of a schedule's row. One who is known keeps the spelling of their name, and their affiliation. */
export function createSpeakerReader(table: Table, job: Job): (cells: Cells) => Row<Speaker>[] {
  const speakers = job.edition.read("speakers").value;
  const byId = groupBy(speakers, ({ id }) => id);
  const byName = groupBy(
    speakers.filter(({ sample }) => !sample || job.isDownload),
    ({ name }) => toNameKey(name),
  );
  const isKnown = (name: string): boolean => byId.has(name) || byName.has(toNameKey(name));

  function find({ name, affiliation }: NamedPerson): Speaker | undefined {
    const all = byName.get(toNameKey(name)) ?? [];
    const alike = all.filter((speaker) => areAlike(affiliation, speaker.affiliation));
    const narrowings = [
      alike.filter((speaker) => speaker.name === name),
      byId.get(name) ?? [],
      alike.filter((speaker) => toTextKey(speaker.affiliation) === toTextKey(affiliation)),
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
  /**
   * Returns the first spelling of a new speaker's affiliation, so that "North University" and "NU" do not make two
   * people.
   */
  function firstSpelling(name: string, affiliation: string): string {
    const earlier = spellings.get(toNameKey(name)) ?? [];
    const alike = earlier.slice(0, MOST_NAMESAKES).find((each) => areAlike(each, affiliation));
    if (!alike) spellings.set(toNameKey(name), [...earlier.slice(0, MOST_NAMESAKES), affiliation]);
    return alike ?? affiliation;
  }

  const isSure = (name: string): boolean =>
    byId.has(name) || Boolean(byName.get(toNameKey(name))?.some((each) => !isBare(each)));
  const readNames = createNamesReader(table, "speakers", String, { isKnown, isSure });

  return (cells) => {
    const inParts = cells.has("speakers") ? undefined : readName(cells, "speakers");
    // Some sheets fill the gap under "Speaker" with the title, as in "Lunch, Lunch". An answer may have made
    // the title's own cell the speaker, and then it counts.
    const [title] = cells.typed("topic").filter((cell) => !cells.typed("speakers").includes(cell));
    const isTitle = (text: string): boolean =>
      title !== undefined && toTextKey(readTitle(text)) === toTextKey(readTitle(title.text)) && !isSure(text);
    const named = cells.all("speakers");
    const isNobody = named.length > 0 && named.every(({ text }) => isTitle(text));
    const typed = isNobody ? [] : (inParts ? [inParts] : readNames(cells)).filter((text) => !isTitle(text));
    const isAlone = typed.length === 1;
    const photo = isAlone ? cells.read("photo", (text) => job.edition.findImage(text)) : undefined;
    const details = isAlone
      ? { title: cells.read("post", readPublicText), bio: readMarkdown(cells, "bio"), photo }
      : {};
    return typed.flatMap((text) => {
      const fields = cells.attempt(() => {
        const { name: typedName, affiliation: inBrackets } = isKnown(text)
          ? { name: text, affiliation: undefined }
          : readPerson(text);
        const name = settleMarkup(cells, typedName);
        const affiliation =
          (isAlone ? cells.read("affiliation", readPublicText) : undefined) ??
          (inBrackets && readPublicText(inBrackets));
        const known = find({ name, affiliation });
        // A placeholder speaker that a row names by id is kept as a placeholder.
        if (known?.sample) return known;
        return {
          ...details,
          id: known?.id,
          name: known?.name ?? readPublicName(name),
          affiliation: known?.affiliation ?? (affiliation && firstSpelling(name, affiliation)),
        };
      });
      return fields
        ? [{ origin: cells.origin, fields, portrait: isAlone ? readPortrait(cells, photo) : undefined }]
        : [];
    });
  };
}
