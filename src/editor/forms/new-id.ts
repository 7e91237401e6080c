import { count, quote } from "../../content/wording";
import { type Collection, findReferencedList } from "../collections/collection";
import { ownPaths } from "../collections/own-paths";
import type { OpenEdition } from "../editor";
import type { Edit } from "../../changes/edits";
import type { Ask } from "../../changes/questions";
import { type EntryValue, isSame, mapTexts } from "../../changes/values";
import { groupFields, type TextField } from "../../content/model/field-tree";

const MOST_NAMED = 5;

/** An address of this site, as the whole of a link field or inside Markdown, less what may follow its last name. */
const SITE_LINK = /(?<=^|\]\(|\]: )\/[^\s)#?]*[^\s)#?/]/g;

/** Where an entry gets a new id: the edits that make other entries' references and links follow it. */
export async function followNewId(
  edition: OpenEdition,
  target: Collection,
  before: EntryValue | undefined,
  after: EntryValue,
  ask: Ask,
): Promise<Edit[]> {
  if (!before?.id || !after.id || before.id === after.id) return [];
  const [from, to] = [String(before.id), String(after.id)];
  const { content } = await edition.store.check();
  const paths = (content ? ownPaths(edition, target, before, content.siteMap) : []).filter((path) =>
    path.endsWith(`/${from}/`),
  );
  function renamed(text: string, field: TextField): string {
    if (findReferencedList(field, [target])) return text === from ? to : text;
    if (!/^(link|markdown|page)$/.test(field.holds ?? "")) return text;
    return text.replace(SITE_LINK, (link) =>
      paths.includes(`${link}/`) ? link.slice(0, -from.length) + to : link,
    );
  }

  const names: string[] = [];
  const edits = edition.collections.flatMap((list): Edit[] => {
    const base = list.entries().filter(({ id }) => list !== target || id !== from);
    const wanted = base.map((entry) => mapTexts(groupFields(list.fields), entry, renamed) as EntryValue);
    const changed = base.filter((entry, at) => !isSame(entry, wanted[at]));
    names.push(...changed.map((entry) => quote(list.describeEntry(entry).name)));
    return changed.length > 0 ? list.toEdits({ base, wanted }) : [];
  });
  if (names.length > 0)
    ask({
      place: [target.describeEntry(after).name],
      text: `${count(names.length, "place still leads", "places still lead")} to ${quote(from)}: ${names.slice(0, MOST_NAMED).join(", ")}${names.length > MOST_NAMED ? " and more" : ""}.`,
      options: { follow: names.length > 1 ? "Change them too" : "Change it too" },
    });
  return edits;
}

/** An entry that gets a new id keeps the old one, so that its address, its stars and its calendar entry follow it. */
export function keepFormerId(
  { fields }: Collection,
  before: EntryValue | undefined,
  after: EntryValue,
): EntryValue {
  if (!before?.id || before.id === after.id || !fields.some(({ key }) => key === "formerIds")) return after;
  const known = Array.isArray(after.formerIds) ? after.formerIds : [];
  // The first id stays even if the entry takes it again, because calendars know the entry by it.
  return { ...after, formerIds: [...new Set([...known, before.id])] };
}
