const COLOUR_CODES = /\p{Cc}\[[\d;]+m/gu;
const CONTROL_CHARACTERS = /(?![\t\n])\p{Cc}/gu;
// Zero-width spaces and direction marks come along when a name or a number is copied from a chat.
const BLANK = "[\\s\\u200B\\u200E\\u200F\\u202A-\\u202E]";
const BLANK_ENDS = new RegExp(`^${BLANK}+|(?<!${BLANK})${BLANK}+$`, "g");

/** Trims a text, removes invisible characters, and turns every kind of line break into "\n". */
export function cleanText(typed: string): string {
  const visible = /\p{Cc}/u.test(typed)
    ? typed
        .replace(/\r\n?|[\v\f]/g, "\n")
        .replace(COLOUR_CODES, (code) => (code.startsWith("\u001B") ? "" : code))
        .replace(CONTROL_CHARACTERS, "")
    : typed;
  return visible.replace(BLANK_ENDS, "");
}
