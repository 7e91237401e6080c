import anyAscii from "any-ascii";

/** How the header of one field may be worded. Patterns see the header as `headerWords` gives it. */
export interface FieldWording {
  /** Matches the whole header. */
  exact: RegExp;
  /** Counts only when no header is exact. */
  loose?: RegExp;
  required?: boolean;
}

export type Wordings = Readonly<Record<string, FieldWording>>;

const FILLER =
  /\b(?:what|which|is|are|please|enter|write|type in|provide|select|choose|your|you|do|the|of|a|an|full|current|currently|short|brief|optional|required|s)\b/g;

// A question's number, or a hint in brackets. In "ID (student)" the bracket is no mere hint.
const ASIDE = /^\d+[.)]|(?<=\S.*)(?<!^id *)(?:\(.*?\)|\[.*?\])/g;

/** "Name of your University (in full)" becomes "name university". */
export function headerWords(header: string): string {
  return anyAscii(header.split("\n")[0]?.slice(0, 300) ?? "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(ASIDE, " ")
    .replace(/[^a-z0-9]+/g, " ")
    .replace(FILLER, " ")
    .replace(/ +/g, " ")
    .trim();
}

/** Such a column is never written, even when it is asked for. */
export const isPrivate = (header: string): boolean =>
  /\b(?:e ?mail|mail|(?:tele|cell)?phone|mobile|tel|whats ?app|contact (?:no|number))\b/.test(
    headerWords(header),
  );

const oneOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})$`);

const PLACE =
  "(?:university|universities|varsity|uni|institution|institute|college|school|affiliation|organi[sz]ation|company|employer)";
const NOT_THE_PLACE =
  "id|roll|year|department|dept|address|city|location|logo|why|how|number|type|card|website";

const place: FieldWording = {
  exact: oneOf(`(?:name )?(?:educational )?${PLACE}(?: (?:or )?${PLACE})*(?: name)?`),
  loose: new RegExp(`^(?!.*\\b(?:${NOT_THE_PLACE})\\b).*\\b${PLACE}\\b`),
};
const photo = { exact: oneOf("photo", "portrait", "picture", "image", "photo file") };

function nameFields(who: string): Wordings {
  return {
    name: {
      exact: oneOf(
        `(?:(?:${who}) )?(?:fullname|names?)(?: (?:${who}))?(?: (?:as|in|for) .*)?`,
        "(?:first and last|first last) name",
        "name and surname",
      ),
      loose: oneOf(who),
      required: true,
    },
    firstName: { exact: oneOf("(?:first|given) ?names?", "forename") },
    middleName: { exact: oneOf("middle ?names?") },
    lastName: { exact: oneOf("(?:last|family) ?name", "surname") },
  };
}

const linkTo = (what: string): FieldWording => ({
  exact: oneOf(`(?:${what})(?: url| link)?`, `link to (?:${what})`),
});
const SPEAKER = "(?:co )?(?:speaker|presenter|panell?ist)s?";
const TALK = "(?:session|talk|presentation|event)";

export const SHEET_FIELDS = {
  ambassadors: {
    // A "Student ID", an "ID Number" or a row count must not become a public id unasked.
    id: {
      exact: oneOf(
        "id",
        "(?:(?:campus )?ambassador|ca|public) id(?: no| number)?",
        "ambassador (?:code|no|number)",
      ),
    },
    ...nameFields("(?:campus )?ambassadors?|student|applicant|participant"),
    university: { ...place, required: true },
  },
  committee: {
    ...nameFields("(?:committee )?members?|person"),
    role: {
      exact: oneOf("(?:committee )?(?:roles?|position)(?: (?:in|on) committee)?"),
      loose: /\b(?:role|position|designation|responsibility)\b|^(?:post|title|function)$/,
      required: true,
    },
    affiliation: place,
    photo,
  },
  speakers: {
    id: { exact: oneOf("(?:speaker )?id") },
    ...nameFields(SPEAKER),
    title: {
      exact: oneOf("(?:job |academic |professional |speaker )?(?:title|position|designation)", "post", "job"),
      loose: oneOf("role", "occupation", "profession"),
    },
    affiliation: place,
    bio: {
      exact: oneOf("(?:speaker )?(?:bio|biography)"),
      loose: /\bbio(?:graphy)?\b|^about$|about yourself/,
    },
    photo,
    website: {
      exact: oneOf("(?:personal )?(?:web ?site|home ?page|web ?page)(?: url| link)?"),
      loose: oneOf("url", "link"),
    },
  },
  schedule: {
    id: { exact: oneOf(`(?:${TALK} )?id`) },
    topic: {
      exact: oneOf(`(?:${TALK} )?(?:topic|title|subject)(?: ${TALK})?`, `${TALK} name`, `name ${TALK}`),
      loose: oneOf(TALK, "activity", "agenda", "item", "programme", "program"),
      required: true,
    },
    date: { exact: oneOf(`(?:${TALK} |start )?date(?: ${TALK})?`), loose: oneOf("day", "day date") },
    start: {
      exact: oneOf(
        `(?:${TALK} )?(?:start(?:s|ing)?|begins?|from)(?: time| at)?(?: utc| gmt)?`,
        "(?!end|finish|total)(?:\\w+ ){0,2}time(?: slot| utc| gmt)?(?: \\d+)*",
        "date (?:and )?time|datetime|when|timeslot",
      ),
      loose: oneOf("slot", "utc", "gmt"),
      required: true,
    },
    end: {
      exact: oneOf(`(?:${TALK} )?(?:end(?:s|ing)?|finish(?:es)?|to|until)(?: time| at)?(?: utc| gmt)?`),
    },
    minutes: {
      exact: oneOf(
        `(?:${TALK} )?(?:duration|length)(?: in)?(?: minutes| mins?| hours| hrs?)?`,
        "minutes|mins?",
      ),
      loose: /\bduration\b|^how long\b|^hours$/,
    },
    speakers: {
      exact: oneOf(`(?:names? )?${SPEAKER}(?: names?)?(?: \\d+)?`),
      loose: oneOf("names?", "who", "presented by"),
    },
    kind: { exact: oneOf(`(?:${TALK} )?(?:kind|type|format)(?: ${TALK})?`), loose: oneOf("category") },
    room: {
      exact: oneOf("(?:room|hall)(?: name| no| number)?"),
      loose: oneOf("venue", "location", "track", "stage"),
    },
    abstract: { exact: oneOf(`(?:${TALK} )?(?:abstract|description|summary)(?: ${TALK})?`) },
    status: { exact: oneOf("status") },
    joinUrl: { exact: oneOf("(?:join|meeting) (?:url|link)") },
    recordingUrl: linkTo("recording|video"),
    slidesUrl: linkTo("slides?"),
  },
} as const satisfies Record<string, Wordings>;

export type SheetKind = keyof typeof SHEET_FIELDS;
