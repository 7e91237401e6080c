import { count, quote } from "../../content/wording";
import { type Collection, targetOf } from "../collections/collection";
import { ownPaths } from "../collections/own-paths";
import type { OpenEdition } from "../editor";
import type { Edit } from "../merge/merge";
import type { Ask } from "../merge/questions";
import { type Entry, isSame, ITEM, mapTexts } from "../merge/values";
import { groupOf, type TextField } from "./fields";

const MOST_NAMED = 5;

/** An address of this site, as the whole of a link field or inside Markdown, less what may follow its last name. */
const SITE_LINK = /(?<=^|\]\(|\]: )\/[^\s)#?]*[^\s)#?/]/g;

/** Where an entry gets a new id: the edits that make other entries' references and links follow it. */
export async function followingNewId(
  edition: OpenEdition,
  target: Collection,
  before: Entry | undefined,
  after: Entry,
  ask: Ask,
): Promise<[Collection, Edit<Entry[]>][]> {
  if (!before?.id || !after.id || before.id === after.id) return [];
  const [from, to] = [String(before.id), String(after.id)];
  const { content } = await edition.store.check();
  const paths = (content ? ownPaths(edition, target, before, content.siteMap) : []).filter((path) =>
    path.endsWith(`/${from}/`),
  );
  function renamed(text: string, field: TextField): string {
    if (targetOf(field, [target])) return text === from ? to : text;
    if (!/^(link|markdown|page)$/.test(field.holds ?? "")) return text;
    return text.replace(SITE_LINK, (link) =>
      paths.includes(`${link}/`) ? link.slice(0, -from.length) + to : link,
    );
  }

  const names: string[] = [];
  const edits = edition.collections.flatMap((list): [Collection, Edit<Entry[]>][] => {
    // The new marks keep these entries apart from those of the form.
    const shown = list
      .entries()
      .filter(({ id }) => list !== target || id !== from)
      .map((entry, at) => ({ ...entry, [ITEM]: `other ${at}` }));
    const saved = shown.map((entry) => mapTexts(groupOf(list.fields), entry, renamed) as Entry);
    const changed = shown.filter((entry, at) => !isSame(entry, saved[at]));
    names.push(...changed.map((entry) => quote(list.rowOf(entry).name)));
    return changed.length > 0 ? [[list, { shown, saved }]] : [];
  });
  if (names.length > 0)
    ask({
      place: [target.rowOf(after).name],
      text: `${count(names.length, "place still leads", "places still lead")} to ${quote(from)}: ${names.slice(0, MOST_NAMED).join(", ")}${names.length > MOST_NAMED ? " and more" : ""}.`,
      options: { follow: names.length > 1 ? "Change them too" : "Change it too" },
    });
  return edits;
}

/** An entry that gets a new id keeps the old one, so that its address, its stars and its calendar entry follow it. */
export function keepFormerId({ fields }: Collection, before: Entry | undefined, after: Entry): Entry {
  if (!before?.id || before.id === after.id || !fields.some(({ key }) => key === "formerIds")) return after;
  const known = Array.isArray(after.formerIds) ? after.formerIds : [];
  const formerIds = [...new Set([...known, before.id])].filter((id) => id !== after.id);
  return { ...after, formerIds };
}
