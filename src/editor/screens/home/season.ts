import { count } from "../../../content/wording";
import { DAY } from "../../../lib/time/dates";
import { formAddress, listAddress, newAddress, pageAddress } from "../../addresses";

export type Season = "undated" | "early" | "near" | "during" | "over";

const NEAR_DAYS = 45;

/** Where an edition stands on the day `today`, and a sentence that says so. */
export function findSeason(days: readonly string[], today: string): { season: Season; sentence: string } {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return { season: "undated", sentence: "It has no days yet." };
  const until = (day: string): number => Math.round((Date.parse(day) - Date.parse(today)) / DAY);
  const inWords = (amount: number, one: string, many: string): string =>
    amount === 1 ? one : many.replace("#", count(amount, "day"));
  if (today < first)
    return {
      season: until(first) > NEAR_DAYS ? "early" : "near",
      sentence: `It begins ${inWords(until(first), "tomorrow", "in #")}.`,
    };
  if (today > last)
    return { season: "over", sentence: `It ended ${inWords(-until(last), "yesterday", "# ago")}.` };
  const day = days.indexOf(today) + 1;
  return {
    season: "during",
    sentence: day > 0 ? `Today is day ${day} of ${days.length}.` : "It is under way.",
  };
}

interface Task {
  label: string;
  hint: string;
  icon: string;
  address: string;
  /** Other words by which Search finds it. */
  keywords: string;
}

/** The things that people come to the editor for. Overview shows those of the season, and Search finds them all. */
export function defineTasks(year: number): Record<string, Task> {
  const inEvent = (field: string): string => formAddress(year, "event", field);
  const tasks: [
    name: string,
    label: string,
    hint: string,
    icon: string,
    address: string,
    keywords: string,
  ][] = [
    [
      "announce",
      "Make an announcement",
      "A notice on every page",
      "megaphone",
      inEvent("announcement"),
      "banner alert",
    ],
    [
      "news",
      "Post news",
      "With a feed that people follow",
      "news",
      newAddress(year, "news"),
      "write blog article",
    ],
    ["days", "Set the days", "And the time zone", "calendar", inEvent("days"), "postpone dates when"],
    [
      "home",
      "Write the home page",
      "Its texts and sections",
      "house",
      formAddress(year, "home"),
      "front start hero",
    ],
    [
      "look",
      "Change the look",
      "Logo, colours and fonts",
      "palette",
      pageAddress("look", year),
      "color theme design brand",
    ],
    [
      "dates",
      "List the deadlines",
      "Or move one",
      "calendar",
      listAddress(year, "dates"),
      "extend extension",
    ],
    [
      "speaker",
      "Add a speaker",
      "With a portrait from your phone",
      "person",
      newAddress(year, "speakers"),
      "new keynote",
    ],
    [
      "register",
      "Open registration",
      "The link behind Register Now",
      "link",
      inEvent("registration.url"),
      "close tickets sign up",
    ],
    [
      "sheet",
      "Import a sheet",
      "A programme, papers or people",
      "table",
      pageAddress("import", year),
      "excel csv upload paste",
    ],
    [
      "board",
      "Arrange the programme",
      "Move, swap or delay talks",
      "grid",
      pageAddress("board", year),
      "late shift overrun reschedule clash",
    ],
    ["meeting", "Set the meeting link", "Where Join leads", "camera", inEvent("joinUrl"), "zoom livestream"],
    [
      "photos",
      "Add photos",
      "As many as you like",
      "images",
      pageAddress("photos", year),
      "gallery pictures upload",
    ],
    [
      "recordings",
      "Add recordings",
      "And slides, talk by talk",
      "camera",
      listAddress(year, "schedule"),
      "video youtube",
    ],
    [
      "next",
      "Start next year",
      "As a draft that nobody sees",
      "calendar",
      pageAddress("editions", year),
      "new edition archive",
    ],
    [
      "cancel",
      "Cancel a talk",
      "Open it, and set its Status",
      "calendar",
      listAddress(year, "schedule"),
      "session withdraw",
    ],
    [
      "undo",
      "Undo a change",
      "History lists each save",
      "grid",
      pageAddress("history", year),
      "revert restore back mistake deleted",
    ],
    [
      "launch",
      "See what is left before the launch",
      "The checklist",
      "grid",
      pageAddress("checklist", year),
      "publish live errors",
    ],
  ];
  return Object.fromEntries(
    tasks.map(([name, label, hint, icon, address, keywords]) => [
      name,
      { label, hint, icon, address, keywords },
    ]),
  );
}

const TASKS_BY_SEASON: Record<Season, string[]> = {
  undated: ["days", "home", "look", "dates", "sheet", "news"],
  early: ["announce", "news", "dates", "speaker", "sheet", "look"],
  near: ["announce", "board", "sheet", "speaker", "register", "news"],
  during: ["announce", "board", "meeting", "news", "photos", "recordings"],
  over: ["photos", "recordings", "announce", "news", "next", "look"],
};

export function listTasks(season: Season, year: number): Task[] {
  const tasks = defineTasks(year);
  return TASKS_BY_SEASON[season].flatMap((name) => tasks[name] ?? []);
}
