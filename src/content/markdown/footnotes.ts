import { listElements, type RichElement, type RichNode } from "../../lib/text/rich-text";

/**
 * Numbers the footnotes in the order in which the page refers to them, links them both ways, and returns the list
 * for the page's end. One that nothing refers to comes last.
 */
export function footnoteList(
  body: readonly RichNode[],
  texts: ReadonlyMap<string, RichNode[]>,
  makeId: (wanted: string) => string,
): RichElement[] {
  const notes = new Map<string, { number: number; item: RichElement }>();
  function noteFor(label: string): { number: number; item: RichElement } {
    const number = notes.size + 1;
    const note = notes.get(label) ?? {
      number,
      item: { tag: "li", id: makeId(`note-${number}`), children: [...(texts.get(label) ?? [])] },
    };
    notes.set(label, note);
    return note;
  }

  const links = listElements([...body, ...[...texts.values()].flat()]).filter(
    ({ tag }) => tag === "footnote-link",
  );
  for (const link of links) {
    const isFirst = !notes.has(link.label ?? "");
    const { number, item } = noteFor(link.label ?? "");
    Object.assign(link, { label: String(number), href: `#${item.id}` });
    if (!isFirst) continue;
    link.id = makeId(`note-${number}-link`);
    const last = item.children?.at(-1);
    const end = typeof last === "object" && last.tag === "p" ? last : item;
    end.children?.push({ tag: "back-link", href: `#${link.id}`, label: String(number) });
  }
  for (const label of texts.keys()) noteFor(label);
  return notes.size ? [{ tag: "footnotes", children: [...notes.values()].map(({ item }) => item) }] : [];
}
