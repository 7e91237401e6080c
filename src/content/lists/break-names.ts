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

/** "Break", "Lunch (provided)", "Tea & prayer break"; not "Breakout" or "How to break a model". */
export const namesABreak = (text: string): boolean =>
  text.length < 100 && BREAK.test(text.replace(/\(.*\)|\p{Extended_Pictographic}\uFE0F?|[*!.]/gu, "").trim());
