import fs from "node:fs";
import path from "node:path";
import { markedHeic, markedPhoto } from "../../fixtures/pictures";
import { addCongress } from "./edge/congress";
import { addLayout } from "./edge/layout";
import { addPages } from "./edge/pages";
import { addSchedule } from "./edge/schedule";

// Another congress, made of awkward cases: it crosses a change of the clocks and is published under a sub-path.

export const EDGE_URL = "https://example.org/my-congress";
export const HOSTILE = `</script><img src=x onerror=alert(1)> & "quotes", commas; বাংলা &lt;b&gt; $& \\n`;
export const LONG_NAME = "Hubert" + "wolfeschlegel".repeat(8);
export const PRIVATE_EMAIL = "private-address@example.net";
export const JOIN_URL = "https://example.org/join";

const ambassadors = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    id: `A-${101 + index}`,
    name: `Person ${101 + index}`,
    university: index < 50 ? "Common College" : "Rare Institute",
  }));

function currentAmbassadors() {
  const names = ["Zoë Muñoz", "কলি নমুনা", "কালি নমুনা", "C++ (a.*b) [x]", HOSTILE, LONG_NAME];
  return ambassadors(51).map((entry, index) => ({
    ...entry,
    name: names[index] ?? entry.name,
    email: PRIVATE_EMAIL,
  }));
}

export const SESSIONS = [
  { id: "ভোর", topic: "Early session", start: "2025-10-27 00:30", minutes: 30, room: "Hall" },
  {
    id: "opening",
    topic: HOSTILE,
    start: "2025-10-25 10:00",
    minutes: "60",
    room: "Hall",
    speakers: ["hostile", "long"],
    abstract: `First line, with; marks\nদ্বিতীয় লাইন ${"বাংলা ".repeat(30)}শেষ\n\n<script>alert(1)</script> and **bold**`,
    recordingUrl: "https://example.org/recording",
    slidesUrl: "/2025/files/my slides.pdf",
  },
  {
    id: "parallel",
    topic: LONG_NAME,
    start: "2025-10-25T08:00:00Z",
    minutes: 30,
    room: "Lab",
    joinUrl: `${JOIN_URL}/lab`,
  },
  { id: "coffee", topic: "Coffee", start: "2025-10-25 11:00", minutes: 15, kind: "break" },
  {
    id: "dropped",
    topic: "Dropped talk",
    start: "2025-10-25 12:00",
    minutes: 30,
    room: "Hall",
    status: "cancelled",
  },
  {
    id: "midnight",
    formerIds: ["late"],
    topic: "Late session",
    start: "2025-10-26 00:30",
    day: "2025-10-25",
    minutes: 30,
    room: "Hall",
  },
  {
    id: "sunday",
    topic: "Sunday talk",
    start: "2025-10-26 10:00",
    minutes: 45,
    room: "Hall",
    speakers: ["long"],
    abstract: "Only on Sunday’s page.",
  },
];

/** Files by their path: a text or a Buffer is written as it is, and anything else as JSON. */
export type Files = Record<string, unknown>;

export function writeFiles(dir: string, files: Files) {
  for (const [name, value] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    const raw = typeof value === "string" || Buffer.isBuffer(value);
    fs.writeFileSync(path.join(dir, name), raw ? value : JSON.stringify(value, null, 2));
  }
}

export async function writeEdgeContent(dir: string) {
  fs.rmSync(dir, { recursive: true, force: true });
  const orientations = [1, 2, 3, 4, 5, 6, 7, 8].map(async (n) => [
    `2021/gallery/Photo ${n}.JPG`,
    await markedPhoto(n),
  ]);
  const links = ["Committee", "Speakers", "Schedule", "Ambassadors"].map((label) => ({
    label,
    to: `/${label.toLowerCase()}`,
  }));
  const files: Files = {
    "site.json": {
      currentEdition: 2025,
      calendarId: "edge",
      logo: "logo.svg",
      offline: true,
      search: true,
      theme: { ground: "#1b1740", accent: "#ffd166" },
      navigation: [
        { label: "Home", to: "/" },
        ...links,
        { label: "More", children: [{ label: "Rules", to: "/rules/" }] },
      ],
    },
    "logo.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><script>alert("logo")</script><rect width="30" height="20" fill="#e60"/></svg>`,
    "pages/rules.md": `# House rules\n\n<b>Raw</b> [slides](/2025/files/my%20slides.pdf), [below](#more), [old](/2021/#gallery)\n\n## More\n\n![A marked photo](photo.png)\n\n| A | B |\n|---|---|\n| 1 | 2 |\n`,
    "pages/photo.png": await markedPhoto(1, { width: 330, format: "png" }),
    "2025/event.json": {
      name: "Edge 2025",
      timeZone: "Europe/Berlin",
      days: ["2025-10-25", "2025-10-26", "2025-10-27"],
      registration: {
        url: "https://example.org/form",
        opens: "2025-09-01 09:00",
        closes: "2025-10-25 09:00",
      },
      announcement: "Mind the **clocks**. <i>Raw</i>",
      joinUrl: JOIN_URL,
    },
    "2025/home.json": { about: { heading: "About" }, callToAction: { heading: "Come along" } },
    "2025/committee.json": `\uFEFF[\r\n // as Notepad saves it\r\n { "name": " কৌশিক নমুনা ", "role": "Chair", "photo": null },\r\n { "name": "${LONG_NAME}", "role": "${LONG_NAME}" },\r\n]`,
    "2025/speakers.json": [
      {
        id: "hostile",
        name: HOSTILE,
        bio: "Writes *prose*.",
        photo: "ছবি 6.jpg",
        links: [{ label: "Site", url: "https://example.org/me" }],
      },
      { id: "long", name: LONG_NAME },
      { id: "leaving", name: "Soon Removed", photo: "leaving.jpg" },
    ],
    "2025/ছবি 6.jpg": await markedPhoto(6, { width: 630 }),
    "2025/leaving.jpg": await markedPhoto(1, { width: 360 }),
    "2025/schedule.json": structuredClone(SESSIONS),
    "2025/ambassadors.json": currentAmbassadors(),
    "2025/files/my slides.pdf": "%PDF-1.4 slides",
    "2021/event.json": { name: "Edge 2021", banner: "banner.jpeg" },
    "2021/banner.jpeg": await markedPhoto(8, { width: 900 }),
    "2021/ambassadors.json": ambassadors(50),
    "2021/gallery.json": [{ file: "Photo 10.HEIC", alt: "From a phone" }],
    ...Object.fromEntries(await Promise.all(orientations)),
    "2021/gallery/Photo 9.avif": await markedPhoto(1, { format: "avif" }),
    "2021/gallery/Photo 10.HEIC": markedHeic(),
    "2021/gallery/Photo 11.webp": await markedPhoto(6, { format: "webp" }),
    "2021/gallery/._Photo 1.JPG": "a resource fork",
    "2020/event.json": { name: "Edge 2020" },
    "2020/ambassadors.json": ambassadors(1),
    "2030/event.json": { name: "Secret Draft" },
  };
  for (const add of [addLayout, addSchedule, addPages, addCongress]) await add(files);
  writeFiles(dir, files);
}
