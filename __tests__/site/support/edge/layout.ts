import type { Files } from "../edge-content";

/** Awkward cases for the bar, the footer, the gallery and the ambassadors. */
export async function addLayout(files: Files) {
  const site = files["site.json"] as { theme: object };
  Object.assign(site, {
    theme: { ...site.theme, dark: true },
    social: [
      { label: "Our page", url: "https://m.facebook.com/example", icon: "people" },
      { label: "Elsewhere", url: "https://notfacebook.com.example.org/" },
    ],
  });
  Object.assign(files["2025/event.json"], { announcementUntil: "2035-01-01" });
  Object.assign(files, {
    "words.json": { "footer.social": "Find us <b>here</b>" },
    "2015/event.json": { name: "Edge 2015" },
    "2015/ambassadors.json": [
      { id: "B-1", name: "Md. Example", university: "Example College" },
      { id: "B-2", name: "مثال (طالبة)", university: "جامعة المثال" },
    ],
  });
}
