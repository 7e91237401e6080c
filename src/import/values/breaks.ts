const PAUSE =
  "(?:tea|coffee|lunch|dinner|prayers?|snacks?|refreshments?|networking|short|comfort|morning|afternoon|evening|and|&|/|,|\\d+(?!\\d)|min(?:ute)?s?)";
const BREAK = new RegExp(
  `^(?:(?:${PAUSE}[ -]?)*break(?: ?(?:for|-|:|\\()?(?: ?${PAUSE})+\\)?)?|lunch|intermission|recess)$`,
  "i",
);

/** "Break", "Lunch", "Tea & prayer break (15 min)"; not "Breakout" or "How to break a model". */
export const namesABreak = (text: string): boolean => BREAK.test(text);
