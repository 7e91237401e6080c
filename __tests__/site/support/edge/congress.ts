import { generateMembers, generatePapers, generateSponsors } from "../../../../tools/bench/large-edition";
import type { Files } from "../edge-content";

export const MARKUP = `</script><img src=x onerror=alert(1)> & "quotes"`;
const UNBROKEN = "Donau" + "dampfschifffahrts".repeat(5);

export const PAPERS = [
  // Just enough for the abstracts to go to pages of their own.
  ...generatePapers(178),
  { id: "A 1", title: MARKUP, authors: ["Zoë Muñoz", "Md. Example"], session: "closing", abstract: MARKUP },
  { id: "rtl", title: "معالجة اللغة العربية", authors: [UNBROKEN], award: UNBROKEN, session: "withdrawn" },
];

const svg = (box: string, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${shapes}</svg>`;

/** An edition with far too much of everything. */
function largeEdition(): Files {
  const { sponsors, logos } = generateSponsors(57);
  const breaks = Array.from({ length: 39 }, (_, index) => ({
    id: `break-${index}`,
    topic: "Break",
    kind: "break",
    start: `2018-05-0${1 + (index % 2)} ${String(index >> 1).padStart(2, "0")}:50`,
    minutes: 5,
  }));
  return {
    "event.json": {
      name: "Edge 2018",
      timeZone: "America/Lima",
      days: ["2018-05-01", "2018-05-02"],
      attendance: "in-person",
      venue: { name: "Old Library", address: MARKUP },
      links: [{ label: "Proceedings", url: "https://example.org/proceedings" }],
    },
    "papers.json": PAPERS,
    "committee.json": [
      ...generateMembers(599),
      { name: UNBROKEN, group: "reviewers", links: [{ label: "Website", url: "https://example.org/long" }] },
    ],
    "sponsors.json": [
      ...sponsors,
      {
        name: "White Logo",
        tier: "Gold",
        logo: "logos/white.svg",
        text: "Helps with [this](https://example.org/this).",
      },
      { name: "Wide Margins", tier: "Gold", logo: "logos/margins.svg" },
      { name: UNBROKEN, tier: "Friends" },
    ],
    ...logos,
    "logos/white.svg": svg(
      "0 0 200 60",
      `<circle cx="30" cy="30" r="24" fill="#fff"/><path d="M70 18h120v24H70z" fill="#fff"/>`,
    ),
    "logos/margins.svg": svg("0 0 400 400", `<circle cx="120" cy="100" r="40" fill="#a03"/>`),
    "schedule.json": [
      ...breaks,
      {
        id: "withdrawn",
        topic: "Withdrawn session",
        start: "2018-05-01 21:00",
        minutes: 30,
        status: "cancelled",
      },
      { id: "closing", topic: "Closing session", start: "2018-05-02 21:00", minutes: 30, room: "Hall" },
    ],
    "ambassadors.json": Array.from({ length: 51 }, (_, index) => ({
      id: `A-${index}`,
      name: `Person ${index}`,
      university: "Common College",
    })),
    "dates.json": Array.from({ length: 24 }, (_, index) => ({
      id: `date-${index}`,
      label: [MARKUP, UNBROKEN][index] ?? `Deadline ${index}`,
      date: `2018-03-${String(index + 1).padStart(2, "0")}${["", " AoE", " 09:00"][index % 3]}`,
      until: index % 5 === 2 ? "2018-04-02 17:00" : undefined,
    })),
    "fees.json": ["Student", "Academic", UNBROKEN].flatMap((category, row) =>
      [1, 2, 3, 4].slice(row).map((month) => ({
        category,
        price: `PEN ${month},000 or USD ${month}00`,
        period: `Period ${month}`,
        until: `2018-0${month}-15 AoE`,
      })),
    ),
  };
}

/** An edition with one of everything. */
const SMALL_EDITION: Files = {
  "event.json": { name: "Edge 2014", timeZone: "Asia/Tokyo", days: ["2014-05-01", "2014-05-02"] },
  "papers.json": [{ id: "1", title: "The only paper", authors: ["Ada Example"] }],
  "committee.json": [{ name: "Ada Example", group: "Advisers" }],
  "sponsors.json": [{ name: "The only sponsor" }],
  "schedule.json": [{ id: "only", topic: "The only talk", start: "2014-05-02 10:00", minutes: 30 }],
  "dates.json": [{ id: "only", label: "The only date", date: "2014-03-01" }],
  "ambassadors.json": [{ id: "A-1", name: "The only ambassador", university: "Common College" }],
  "fees.json": [{ category: "Everyone", price: "Free" }],
};

/** Awkward cases for the archive, dates, fees, sponsors and papers. */
export async function addCongress(files: Files) {
  for (const [year, edition] of Object.entries({ 2018: largeEdition(), 2014: SMALL_EDITION }))
    for (const [name, value] of Object.entries(edition)) files[`${year}/${name}`] = value;
}
