const MEAL = "(?:tea|coffee|lunch|breakfast|refreshments?)";
const PAUSE = `(?:${MEAL}|dinner|prayers?|snacks?|networking|short|comfort|bio|stretch|virtual|morning|afternoon|evening|and|&|/|\\+|,|\\d+(?!\\d)|min(?:ute)?s?)`;
const BREAK = new RegExp(
  `^(?:${[
    `(?:${PAUSE}[ -]?)*break(?: ?(?:for|-|:)?(?: ?${PAUSE})+)?`,
    `(?:${PAUSE} )*${MEAL}(?: ?${PAUSE})*(?: ?time)?`,
    "intermission|recess|(?:kaffee|mittags)?pause(?:[ -](?:café|déjeuner))?|pausa(?: café)?|descanso|almuerzo|almoço|intervalo|mittagessen|déjeuner",
  ].join("|")})$`,
  "i",
);

const VENUE =
  "foyer|lobby|halls?|hallway|rooms?|ballroom|atrium|cafeteria|caf[eé]|canteen|restaurant|gardens?|terrace|courtyard|patio|lounge|area|floor|building|venue|hotel|mensa";

/** What may follow a break's name: where it is, or who pays. */
const DETAIL = new RegExp(
  String.raw`(?: ?[\p{Pd}:,@] ?| )(?:${[
    "on (?:your |one['’]s |their )?own",
    "(?:is )?(?:not )?(?:provided|included|served)",
    "(?:sponsored|provided|hosted) by .+",
    String.raw`(?:served )?(?:(?<=[\p{Pd}:,@] ?)|(?:in|at|on) )(?:[\p{L}\d'’]+ ){0,3}(?:${VENUE})(?: [\w.]{1,4})?`,
  ].join("|")})$`,
  "iu",
);

/** "Break", "Lunch on own", "Tea & prayer break in the foyer"; not "Breakout" or "How to break a model". */
export function namesABreak(text: string): boolean {
  if (text.length >= 100) return false;
  const plain = text.replace(/\(.*\)|\p{Extended_Pictographic}\uFE0F?|[*!.]/gu, "").trim();
  return BREAK.test(plain.replace(DETAIL, "").replace(DETAIL, "").trim());
}
