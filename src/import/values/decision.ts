import { toPlainAscii } from "./text";

export type Decision = "accepted" | "refused" | "withdrawn" | "undecided";

const WORDINGS: readonly [Decision, RegExp][] = [
  [
    "undecided",
    /^(?:no decision|awaiting(?: decision)?|undecided|(?:under|in) review|submitted|pending|nominated|wait ?list(?:ed)?|(?:accept|decline) ?queue|draft|(?:major |minor )?revisions?(?: required)?|revise(?: and resubmit)?)$/,
  ],
  ["withdrawn", /^(?:withdrawn?|retracted|cancell?ed|called off)\b/],
  [
    "refused",
    /^(?:(?:desk|quick|early|strong) )?reject(?:ed|ion)?\b|^(?:declined?|not (?:accepted|selected)|refused|deleted|no?|false)$/,
  ],
];

const ACCEPTING = "accept(?:ed)?|approved|confirmed|selected|oral|poster|spotlight|camera ready";
const FORM =
  "as|an?|for|and|with minor (?:revisions?|changes)|full|long|short|regular|extended|lightning|contributed|papers?|abstract|talk|demo|presentation|workshop|findings|main|track|conference|proceedings|virtual|online|in person";

/** Every word must be known, since one more word can undo the rest: "Poster declined". */
const ACCEPTED = new RegExp(`^(?:(?:${ACCEPTING})(?: (?:${ACCEPTING}|${FORM}))*|y|yes|true)$`);

/** What a cell under "Decision" or "Status" says, or undefined if that is not certain. */
export function parseDecision(text: string): Decision | undefined {
  const words = toPlainAscii(text)
    .replace(/[^a-z?]+/g, " ")
    .trim();
  if (words.includes("?")) return undefined;
  return ACCEPTED.test(words) ? "accepted" : WORDINGS.find(([, wording]) => wording.test(words))?.[0];
}

/** Reads a tick box, a yes or a no. It returns undefined for any other text. */
export function parseFlag(text: string): boolean | undefined {
  if (/^(?:y|yes|true|1|x|deleted|withdrawn|[✓✔☑✅]\uFE0F?)$/i.test(text)) return true;
  if (/^(?:n|false|0|[-☐])$|^(?:no|(?:i )?(?:do not|don.t|disagree))\b/i.test(text)) return false;
  // A form's answer may be a sentence, and counts unless it takes something back.
  return /^(?:yes|(?:i )?(?:agree|consent))\b(?!.*\b(?:but|not|only|except|if)\b)/i.test(text) || undefined;
}
