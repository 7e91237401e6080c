// A congress with more of everything than a layout is usually tried with.

const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, at) => make(at));

const SURNAMES = ["Ramaswamy", "Okonkwo", "Lindqvist", "Papadakis", "Nguyen", "Villanueva", "Haraldsen"];
const person = (index: number) =>
  `${["Alexandra", "Mohammed", "Wei", "Guadalupe"][index % 4]} ${SURNAMES[index % 7]}`;
const PLACE = "Example Institute of Coastal and Marine Research, University of the Northern Archipelago";
const PARAGRAPH = "We build instruments that measure the sea, and we support students who use them. ".repeat(
  4,
);
const CALLS = ["Main conference", "Workshops", "Tutorials", "System demonstrations", "Student research"];
const DAYS = ["2030-08-29", "2030-08-30", "2030-08-31"];
const MENU = "Programme Speakers Committee Ambassadors Sponsors Dates Fees Papers News Contact".split(" ");

export const OVERFULL = {
  "site.json": {
    format: 4,
    currentEdition: 2030,
    logo: "logo.svg",
    theme: { ground: "#0b5c8a", ornament: "tiles", dark: true },
    navigation: MENU.map((label) => ({
      label,
      to: `/${label.replace("Programme", "schedule").toLowerCase()}/`,
    })),
    footer: {
      about: PARAGRAPH,
      location: PLACE,
      quickLinks: many(6, () => ({ label: "Ambassadors", to: "/ambassadors/" })),
    },
    contacts: many(5, (at) => ({
      role: "Registration enquiries",
      name: person(at),
      email: "registration@example.org",
      phone: "+49 30 0000 0000",
    })),
    social: many(4, (at) => ({ label: "Newsletter", url: `https://example.org/${at}` })),
  },
  "logo.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M20 2 38 38H2z" fill="#0b5c8a"/></svg>',
  "2029/event.json": { name: "International Baltic Marine Science Days 2029" },
  "2030/event.json": {
    name: "International Baltic Marine Science Days 2030",
    timeZone: "Europe/Berlin",
    days: DAYS,
    attendance: "hybrid",
    venue: { name: PLACE },
    registration: { url: "https://example.org/register" },
  },
  "2030/home.json": {
    hero: { tagline: "Three days on currents, coasts and the life between them." },
    about: { heading: "About the conference", text: PARAGRAPH, participants: "Researchers and students" },
    callToAction: { heading: "Join the conversation" },
  },
  "2030/speakers.json": many(30, (at) => ({
    id: `s${at}`,
    name: `${person(at)} ${at}`,
    title: "Associate Professor",
    affiliation: PLACE,
    bio: PARAGRAPH,
  })),
  "2030/schedule.json": many(72, (at) => ({
    id: `t${at}`,
    topic: `Measuring seasonal currents with autonomous gliders, part ${at + 1}`,
    start: `${DAYS[at % 3]} ${10 + Math.floor(at / 18)}:00`,
    minutes: 50,
    room: `Lecture theatre ${Math.floor(at / 3) % 6}`,
    speakers: [`s${at % 30}`],
  })),
  "2030/committee.json": many(129, (at) => ({
    name: person(at),
    affiliation: PLACE,
    section: at < 15 ? "Organisers" : "Area chairs",
    group: `Coastal processes and modelling ${Math.floor(at / 3) + 1}`,
  })),
  "2030/ambassadors.json": many(60, (at) => ({ id: `CA-2030-${at}`, name: person(at), university: PLACE })),
  "2030/sponsors.json": many(9, (at) => ({
    name: `Example Instruments ${at}`,
    tier: at < 3 ? "Platinum" : "Supporters",
    logo: "../logo.svg",
    text: many(3, () => PARAGRAPH).join("\n\n"),
  })),
  "2030/dates.json": many(20, (at) => ({
    id: `d${at}`,
    group: CALLS[at % 5],
    label: ["Submission deadline", "Reviews released", "Notification", "Final version"][Math.floor(at / 5)],
    date: `2030-0${3 + Math.floor(at / 5)}-1${at % 5} AoE`,
  })),
  "2030/fees.json": many(15, (at) => ({
    category: `${["Student", "Academic", "Industry", "Retired", "Companion"][at % 5]} member, attending in person`,
    period: ["Early bird", "Standard", "On the day"][Math.floor(at / 5)],
    until: `2030-0${6 + Math.floor(at / 5)}-28`,
    price: "EUR 1,250",
  })),
  "2030/papers.json": many(20, (at) => ({
    id: `${at + 1}`,
    title: `Sediment transport in shallow estuaries ${at}`,
    authors: many(8, person),
    abstract: PARAGRAPH,
  })),
  "2030/news/2020-01-01-open.md": `# Registration opens for every category\n\n${PARAGRAPH}`,
  "pages/travel.md": `# Travel and accommodation\n\n## Arriving\n\n${PARAGRAPH}`,
};
