import { isHeading } from "../../content/markdown/anchors";
import { placeAnchor } from "../../lib/search/places";
import { UNSPACED_SCRIPTS } from "../../lib/search/terms";
import { type RichElement, type RichNode, toPlainLine } from "../../lib/text/rich-text";

const MAY_BE_ADDRESS = new RegExp(`[^\\s${UNSPACED_SCRIPTS}、。，]+`, "gu");

/** Recognises "https://…", "www.example.org", "zoom.us/j/1" and "example.org?room=1", but not "Node.js/React". */
const ADDRESS = new RegExp(
  [
    String.raw`\w://|\b(?:www|WWW)\.`,
    String.raw`\w\.(?!js/)[a-z]{2,24}(?::\d+)?(?:/[\w#?@~%]|[?#]\w)`,
    // In capitals it takes a second slash to tell an address from "ASP.NET/C#".
    String.raw`\w\.[A-Z]{2,24}/\w+/\w`,
  ].join("|"),
);

/** Any web address may be a meeting link, which must not stay findable after its day. So none is indexed. */
export function removeAddresses(text: string): string {
  if (!ADDRESS.test(text)) return text;
  return text
    .replace(MAY_BE_ADDRESS, (word) => (ADDRESS.test(word) ? "" : word))
    .replace(/\s+/g, " ")
    .trim();
}

/** The text of a page under one heading, or of one question. The text before the first heading has no title. */
export interface PagePart {
  anchor?: string;
  title?: string;
  text: string;
}

const isElement = (node: RichNode, tag: string): node is RichElement =>
  typeof node !== "string" && node.tag === tag;

/** A heading's anchor spells its text, so one with a web address in it would give that address away. */
const isLinkableHeading = (node: RichNode): node is RichElement =>
  isHeading(node) && !ADDRESS.test(toPlainLine(node.children));

const holdsQuestion = (node: RichNode): boolean =>
  typeof node !== "string" && (node.tag === "details" || (node.children ?? []).some(holdsQuestion));

/**
 * Returns a function that splits a Markdown text at its headings and questions. It counts the questions across its
 * calls, since the home page is made of several texts.
 */
export function createPageSplitter(): (body: readonly RichNode[]) => PagePart[] {
  let questions = 0;
  return (body) => {
    const parts: (Omit<PagePart, "text"> & { nodes: RichNode[] })[] = [];
    function beginPart(anchor?: string, title?: RichElement): RichNode[] {
      const nodes: RichNode[] = [];
      parts.push({ anchor, title: toPlainLine(title?.children) || undefined, nodes });
      return nodes;
    }

    /** Adds the nodes to a part, and returns the part that the text goes on in. */
    function collect(nodes: readonly RichNode[], first: RichNode[], isInQuestion: boolean): RichNode[] {
      let part = first;
      for (const node of nodes) {
        const children = typeof node === "string" ? [] : (node.children ?? []);
        if (typeof node !== "string" && node.tag === "details") {
          const summary = children.find((child) => isElement(child, "summary"));
          const answer = children.filter((child) => child !== summary);
          collect(answer, beginPart(placeAnchor("question", questions++), summary), true);
        } else if (holdsQuestion(node)) part = collect(children, part, isInQuestion);
        else if (isLinkableHeading(node) && !isInQuestion) part = beginPart(node.id, node);
        else part.push(node);
      }
      return part;
    }

    collect(body, beginPart(), false);
    return parts.map(({ nodes, ...part }) => ({ ...part, text: toPlainLine(nodes) }));
  };
}
