/** A text for an element or an attribute, without the characters that XML cannot hold at all. */
export const escapeXml = (text: string): string =>
  text
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, "")
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
