import type { ColumnRule } from "./sheet";
import {
  deletedColumn,
  linkTo,
  namePartColumns,
  placeColumn,
  portraitColumn,
  publishedColumn,
  zoneColumn,
} from "./sheet-columns";

const SPEAKER =
  "(?:co )?(?:speaker|presenter|panell?ist|resource person|lecturer|instructor|ponente|orateur|intervenant|palestrante|referent(?:in|en)?)s?";
const TALK =
  "(?:session|talk|presentation|event|proposal|paper|workshop|sesion|sessao|palestra|charla|ponencia)";
const OF_TALK = `(?:${TALK} ?|scheduled |slot )?`;
const IN_ZONE = "(?: (?:in )?(?!date|day|room|page|number|id)\\w+){0,3}";

export const scheduleColumns: Record<string, ColumnRule> = {
  topic: {
    holds: "title",
    required: true,
    orElse: ["abstract", "kind"],
    aliases: ["title"],
    example: "Title to come",
    headers: [
      `(?!session (?:title|name))(?:${OF_TALK}title(?: ${TALK})?|${TALK} ?name|name ${TALK})|(?:titulo|titre|titel|titolo)(?: ${TALK})?`,
      `${OF_TALK}(?:topic|subject)(?: ${TALK})?|session (?:title|name)|tema|thema`,
      `${TALK}|activity|agenda(?: item)?|item|program(?:me)?|what|actividad|atividade|activite`,
      "name|details|content",
    ],
  },
  start: {
    holds: "time",
    required: true,
    aliases: ["time"],
    orElse: ["date"],
    headers: [
      `${OF_TALK}(?:start(?:s|ing)?|begins?|from) ?(?:time|at|date ?time)?${IN_ZONE}|(?:time|hora|heure) (?:start|from|inicio|debut)|scheduled at|inicio|debut|beginn`,
      `(?!(?:\\w+ )?(?:end|finish|total|submi|creat|updat))(?:\\w+ ){0,2}(?:times?|timings?)(?! (?:zone|end|stamp))${IN_ZONE}|date ?(?:and )?time|when|timeslot|hora|horario|heure|uhrzeit|zeit`,
      "slot|utc|gmt|schedule[d]?|hours?",
    ],
  },
  end: {
    holds: "time",
    binding: true,
    orElse: ["endDate"],
    headers: [
      `${OF_TALK}(?:end(?:s|ing)?|finish(?:es)?|to|until|stop) ?(?:time|at|date ?time)?${IN_ZONE}|time (?:end|to)|(?:hora |heure )?(?:fin|final|fim|termino)|ende`,
    ],
  },
  minutes: {
    holds: "duration",
    binding: true,
    aliases: ["duration"],
    example: "30",
    headers: [
      `${OF_TALK}(?:duration|length)(?: in)?(?: minutes| mins?| hours| hrs?)?|minutes|mins?|duracion|duree|dauer`,
      ".*\\bduration\\b.*|how long\\b.*|hours|time",
    ],
  },
  date: {
    holds: "day",
    binding: true,
    headers: [
      `${OF_TALK}(?:start ?)?date(?: ${TALK})?|fecha|datum|data`,
      `${OF_TALK}day|day (?:and )?date|weekday|dia|jour|tag`,
    ],
  },
  weekday: { holds: "day", beside: "date", headers: ["(?:week ?)?day"] },
  endDate: { holds: "day", headers: ["end ?date"] },
  timeZone: zoneColumn,
  id: { holds: "addressId", headers: [`(?:(?:session|talk|presentation|event) ?)?id`] },
  speakers: {
    holds: "names",
    several: true,
    aliases: ["speaker"],
    headers: [
      `(?:names? |invited |keynote )?${SPEAKER} ?(?:names?)?(?: ?\\d+)?`,
      "who|presented by|by|presenting author|persons?|people",
      "authors?(?: names?)?|autor(?:es)?|auteurs?",
      "names?|fullname|nombre|nome|nom|prenom nom|nom prenom",
    ],
  },
  chairs: {
    holds: "names",
    telltale: (text) => /^(?:session )?(?:chair|moderat)\w*(?::| by) /i.test(text),
    several: true,
    headers: [
      "(?:session ?)?(?:co )?(?:chair(?:s|persons?|ed by)?|moderators?|moderador(?:a|es)?|moderateurs?|moderated by)(?: names?)?(?: ?\\d+)?",
    ],
  },
  kind: {
    holds: "format",
    headers: [`(?:${TALK} ?|submission )?(?:kind|type|format)(?: ${TALK})?|tipo`, "categor(?:y|ies)"],
  },
  room: {
    holds: "text",
    headers: [
      "(?:room|hall)(?: name| no| number)?|sala|salle|raum",
      "venue|location|stage|place|where|local|lugar|lieu|ort",
    ],
  },
  track: {
    holds: "text",
    headers: [`(?:${TALK} |assigned )?(?:track|theme|stream)(?: name)?`, "categor(?:y|ies)"],
  },
  language: {
    holds: "language",
    headers: [`(?:${TALK} |spoken )?(?:language|lang|locale)(?: ${TALK})?|idioma|langue|sprache|lingua`],
  },
  abstract: {
    holds: "markdown",
    several: true,
    headers: [
      `${OF_TALK}(?:abstract|description|desc|summary|synopsis)(?: ${TALK})?|resumen|resumo|descripcion|descricao|beschreibung`,
    ],
  },
  status: {
    holds: "decision",
    binding: true,
    several: true,
    headers: ["(?:session |proposal )?(?:status|state)|decision"],
  },
  cancelled: { holds: "flag", headers: ["(?:is )?cancell?ed"] },
  deleted: deletedColumn,
  published: publishedColumn,
  joinUrl: {
    holds: "link",
    headers: ["(?:join|meeting|live|zoom|stream|livestream|webinar) ?(?:url|link)", "zoom|meet|teams"],
  },
  recordingUrl: { holds: "link", headers: [linkTo("recordings?|videos?"), linkTo("you ?tube")] },
  slidesUrl: { holds: "link", headers: [linkTo("slides?|slide deck"), linkTo("presentation")] },
  links: { holds: "links", several: true, headers: [`links?|${linkTo("paper|code|poster|materials?")}`] },
  // The title of a row that has none of its own, such as a break between talks.
  session: { holds: "title", beside: "topic", headers: ["session(?: title| name)?|event|activity"] },
  // These are about the speaker, in a row that names one.
  ...namePartColumns,
  affiliation: placeColumn,
  post: { holds: "post", headers: ["tag ?line|designation|job title|position"] },
  bio: { holds: "markdown", headers: ["(?:speaker )?(?:bio|biography)"] },
  photo: {
    ...portraitColumn,
    headers: ["(?:profile |speaker )(?:photo|picture|image)|photo|portrait|headshot"],
  },
};
