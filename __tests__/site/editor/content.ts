import fs from "node:fs";
import path from "node:path";

export type Files = Record<string, string | Buffer>;

export const SPEAKERS = `// Confirmed speakers only.
[
  {
    "id": "ada",
    "name": "Ada Example", // as on her badge
    "dietary": "vegan",
    "affiliation": " Two\\nlines ",
    "title": "Professor"
  },
  { "id": "bo", "name": "Bo <b>Sample</b> 3*4*5" }
]
`;

export const SCHEDULE = `[
  { "id": "opening", "topic": "Opening Keynote", "start": "2030-08-30T04:00Z", "minutes": "45", "speakers": ["ada"] }
]
`;

export const SITE = `{
  "format": 2,
  "currentEdition": 2030,
  "theme": { "ground": "#023" },
  "navigation": [
    { "label": "Speakers", "to": "/speakers/" }, // the most visited
    { "label": "Ambassadors", "to": "/ambassadors/" },
    { "label": "Schedule", "to": "/schedule/" }
  ],
  "editor": { "repo": "example/congress" }
}
`;

export const CONTENT: Files = {
  "site.json": SITE,
  "2029/event.json": '{ "name": "Congress 2029" }\n',
  "2030/event.json": '{ "name": "Congress 2030", "timeZone": "Asia/Dhaka", "days": ["2030-08-30"] }\n',
  "2030/speakers.json": SPEAKERS,
  "2030/schedule.json": SCHEDULE,
};

export const SHEET = Buffer.from(
  "Timestamp,Full name,Email address,Where do you study?,University\n" +
    "2030/01/02 10:00,Çiğdem Example,cigdem@private.example,Night School,Example University\n" +
    "2030/01/03 11:00,Dara Sample,dara@private.example,Day School,Sample Institute\n",
);

export function writeContent(dir: string, files: Iterable<[string, string | Uint8Array]>) {
  fs.rmSync(dir, { recursive: true, force: true });
  for (const [file, data] of files) {
    fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    fs.writeFileSync(path.join(dir, file), data);
  }
}
