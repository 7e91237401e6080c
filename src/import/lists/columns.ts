import type { ColumnRule } from "./types";

const PLACE =
  "(?:university|universities|varsity|uni|institutions?|institutes?|college|school|affiliations?|affil|organi[sz]ation|org|company|employer|universidad|universite|universitat|institucion|afiliacion|universidade|instituicao|empresa|entreprise|etablissement)";
const NOT_THE_PLACE =
  "id|roll|year|department|dept|address|city|country|location|logo|why|how|number|type|card|website|link|url|domains?";
const NETWORK =
  "linked ?in|(?:google )?scholar|orcid|git ?hub|twitter|x|x twitter|twitter x|blue ?sky|mastodon|instagram|facebook|you ?tube|research ?gate|dblp|open ?review";

// Matches a form's question about being listed. It must not match "I do not consent" or a question about slides, since
// a no to those is not a refusal to be listed.
const CONSENT =
  "(?!.*\\b(?:not|don t)\\b)(?:(?=.*\\bname\\b)|(?!.*\\b(?:slides?|record|video|photo|picture|abstract|paper)))" +
  ".*\\b(?:consent|agree|permission|(?:may|can) we)\\b.*\\b(?:publish\\w*|listed|website|list name)\\b.*";

const SHOWN = "(?:is )?(?:publish(?:ed)?|public|visible|show|display)(?: on (?:web ?)?site)?";

export const TOTALS = /^(?:grand |sub-? ?)?(?:totals?|sum)(?: (?:fees?|amount|due|cost))? ?(?:$|[:,(])/i;

export const WEBSITE =
  "(?:personal |company |speaker )?(?:web ?site|home ?page|web ?page|web|www|blog)(?: url| link| address)?";

/** The header of a link: "Slides", "Slides URL" or "Link to slides". */
export const linkTo = (what: string): string => `(?:${what})(?: url| link)?|(?:link|url) (?:to )?(?:${what})`;

export const placeColumn: ColumnRule = {
  holds: "place",
  headers: [
    `(?:name )?(?:educational |speaker )?${PLACE}(?: (?:or )?${PLACE})*(?: name)?`,
    `(?!.*\\b(?:${NOT_THE_PLACE})\\b).*\\b${PLACE}\\b.*`,
  ],
};

export const portraitColumn: ColumnRule = {
  holds: "portrait",
  headers: [
    "(?:profile |speaker )?(?:photo(?:graph)?|portrait|picture|pic|image|img|headshot|avatar)(?: file| url| link| upload)?",
  ],
};

export const profileColumns: ColumnRule = {
  holds: "links",
  several: true,
  aliases: ["website"],
  headers: [
    `${WEBSITE}|(?:${NETWORK})(?: profile| page| account)?(?: url| link| handle| id| username)?|(?:profile |personal )?(?:url|links?)|profile`,
  ],
};

export const namePartColumns: Record<string, ColumnRule> = {
  firstName: { holds: "namePart", headers: ["(?:first|given) ?names?|forename|first|prenom|vorname"] },
  middleName: { holds: "namePart", headers: ["middle ?(?:names?|initial)"] },
  lastName: { holds: "namePart", headers: ["(?:last|family) ?name|surname|last|apellidos?|nachname"] },
};

/** A person's name, whole or in parts. `who` is what the sheet may call them. */
export const nameColumns = (who: string): Record<string, ColumnRule> => ({
  name: {
    holds: "name",
    required: true,
    headers: [
      `(?:(?:${who}) ?)?(?:fullname|names?)(?: (?:${who}))?(?: (?:as|in|for) .*)?|(?:first and last|first last) name|name and surname|(?:nombre|nome)(?: completo)?|nom|prenom nom`,
      who,
    ],
  },
  ...namePartColumns,
});

export const decisionColumn: ColumnRule = {
  holds: "decision",
  several: true,
  headers: [
    "(?:final |paper |proposal |submission |acceptance )?(?:decision|status|state|result|outcome)|accept(?:ed|ance)?",
  ],
};

export const deletedColumn: ColumnRule = {
  holds: "deleted",
  binding: true,
  several: true,
  headers: ["(?:is )?(?:deleted|withdrawn|removed|rejected|hidden)"],
};

export const publishedColumn: ColumnRule = { holds: "flag", several: true, headers: [`${SHOWN}|${CONSENT}`] };

/** The columns that keep a row out. */
export const decisionColumns = {
  decision: decisionColumn,
  deleted: deletedColumn,
  published: publishedColumn,
};

export const zoneColumn: ColumnRule = {
  holds: "zone",
  binding: true,
  headers: ["(?:time ?)?zone|tz|utc offset|zona horaria"],
};
