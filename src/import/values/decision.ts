import { plainTyping } from "./text";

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
  [
    "accepted",
    /^(?:accept(?:ed)?|approved|confirmed|selected|oral|poster|spotlight|camera ready)\b|^(?:y|yes|true)$/,
  ],
];

/** "accept?", "accept with major revision" and "oral or reject" promise nothing yet. */
const DOUBT =
  /\?|\b(?:maybe|probabl[ey]|if|condition\w*|major|pending|shepherd\w*|reject\w*|withdrawn|not)\b/;

/** What a cell under "Decision" or "Status" says, or undefined if that is not certain. */
export function decisionIn(text: string): Decision | undefined {
  const words = plainTyping(text)
    .replace(/[^a-z?]+/g, " ")
    .trim();
  const decision = WORDINGS.find(([, wording]) => wording.test(words))?.[0];
  return words.includes("?") || (decision === "accepted" && DOUBT.test(words)) ? undefined : decision;
}

/** A tick box or a yes, or undefined for a text that is neither that nor a no. */
export function flagIn(text: string): boolean | undefined {
  if (/^(?:y|yes|true|1|x|deleted|withdrawn|[✓✔☑✅]\uFE0F?)$/i.test(text)) return true;
  if (/^(?:n|false|0|[-☐])$|^(?:no|(?:i )?(?:do not|don.t|disagree))\b/i.test(text)) return false;
  // A form's answer may be a sentence, and counts unless it takes something back.
  return /^(?:yes|(?:i )?(?:agree|consent))\b(?!.*\b(?:but|not|only|except|if)\b)/i.test(text) || undefined;
}
