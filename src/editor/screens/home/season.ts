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
}

/** The few things that people come for at this time of the year. */
export function listTasks(season: Season, year: number): Task[] {
  const task = (label: string, hint: string, icon: string, address: string): Task => ({
    label,
    hint,
    icon,
    address,
  });
  const announce = task(
    "Make an announcement",
    "A notice on every page",
    "megaphone",
    formAddress(year, "event", "announcement"),
  );
  const news = task("Post news", "With a feed that people follow", "news", newAddress(year, "news"));
  const days = task("Set the days", "And the time zone", "calendar", formAddress(year, "event", "days"));
  const home = task("Write the home page", "Its texts and sections", "house", formAddress(year, "home"));
  const look = task("Change the look", "Logo, colours and fonts", "palette", pageAddress("look", year));
  const dates = task("List the deadlines", "Or move one", "calendar", listAddress(year, "dates"));
  const speaker = task(
    "Add a speaker",
    "With a portrait from your phone",
    "person",
    newAddress(year, "speakers"),
  );
  const register = task(
    "Open registration",
    "The link behind Register Now",
    "link",
    formAddress(year, "event", "registration.url"),
  );
  const sheet = task("Import a sheet", "A programme, papers or people", "table", pageAddress("import", year));
  const board = task(
    "Arrange the programme",
    "Move, swap or delay talks",
    "grid",
    pageAddress("board", year),
  );
  const meeting = task(
    "Set the meeting link",
    "Where Join leads",
    "camera",
    formAddress(year, "event", "joinUrl"),
  );
  const photos = task("Add photos", "As many as you like", "images", pageAddress("photos", year));
  const recordings = task(
    "Add recordings",
    "And slides, talk by talk",
    "camera",
    listAddress(year, "schedule"),
  );
  const next = task(
    "Start next year",
    "As a draft that nobody sees",
    "calendar",
    pageAddress("editions", year),
  );
  return {
    undated: [days, home, look, dates, sheet, news],
    early: [announce, news, dates, speaker, sheet, look],
    near: [announce, board, sheet, speaker, register, news],
    during: [announce, board, meeting, news, photos, recordings],
    over: [photos, recordings, announce, news, next, look],
  }[season];
}
