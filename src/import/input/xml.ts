import { Parser } from "htmlparser2";

export type Attributes = Record<string, string | undefined>;

export interface XmlVisitor {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is what stood between the element's last child, or its start, and its end. */
  close?: (name: string, text: string) => void;
}

// Programs differ in the namespace prefixes that they write.
const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export function walkXml(xml: string, visitor: XmlVisitor): void {
  let text = "";
  const parser = new Parser(
    {
      onopentag: (name, attributes) => {
        text = "";
        visitor.open?.(localName(name), attributes);
      },
      ontext: (chunk) => void (text += chunk),
      onclosetag: (name) => visitor.close?.(localName(name), text),
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

export function elementsNamed(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(xml, { open: (name, attributes) => void (name === wanted && found.push(attributes)) });
  return found;
}

export const isTrue = (attribute: string | undefined): boolean => attribute === "1" || attribute === "true";
