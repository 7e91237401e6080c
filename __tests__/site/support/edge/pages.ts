import fs from "node:fs";
import sharp from "sharp";
import type { Files } from "../edge-content";

export const ODD_TITLE = 'R&D <b>"quoted"</b> ]]> مرحبا';

const range = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

const LONG_PAGE = `# A call with far too much

| Track | Pages | Reviewing | Deadline | Chairs | Contact |
|-|-:|-|-|-|-|
| Demonstrations | 4 | Two **anonymous** readers | 15 June | | demonstrations-and-systems@example.org |

[Opening](https://youtu.be/abcdefghijk?t=5)

![White artwork](white.svg)

[The poster as a picture](poster.png)

${range(30)
  .map((number) => `## Part ${number}\n\nText of part ${number}.`)
  .join("\n\n")}
`;

const HTML_PAGE = `# Venue

<div class="row" style="color: red" onclick="alert(1)">
  <table>
    <caption>Rooms</caption>
    <tr><th>Time<th>Hall<th>Annex
    <tr><td>9:00<td colspan="2">Opening
  </table>
  <figure><img src="calls/poster.png" alt="The hall"><figcaption>Where we meet</figcaption></figure>
  <script>alert(2)</script>
  <iframe src="https://maps.example.org/hall" title="Map of the hall"></iframe>
</div>

https://www.twitch.tv/congress
`;

/** Awkward cases for Markdown pages and news. */
export async function addPages(files: Files) {
  const site = files["site.json"] as object;
  const redirects = [
    { from: "/old/rules.html", to: "/rules/" },
    { from: "/schedule.html", to: "/schedule/" },
    { from: "/old page.php", to: "/rules/#more" },
  ];
  Object.assign(files, {
    "site.json": { ...site, redirects },
    "pages/conduct.md": fs.readFileSync("__tests__/fixtures/html-and-comments.md"),
    "2017/event.json": { name: "Edge 2017" },
    "2017/pages/calls/index.md": LONG_PAGE,
    "2017/pages/calls/demos.md": "# Demos\n\n[The call](index.md#part-2), and the [news](/news/).",
    "2017/pages/calls/white.svg": fs.readFileSync("__tests__/fixtures/logos/white.svg"),
    "2017/pages/calls/poster.png": await sharp({
      create: { width: 30, height: 40, channels: 3, background: "teal" },
    })
      .png()
      .toBuffer(),
    "2017/news/2017-01-01-first.md": `# ${ODD_TITLE}\n\n<!-- An unpublished remark -->\nSee the [call](/calls/) & <i>come</i>.`,
    "2017/news/2017-01-02-second.md":
      "---\nauthor: [Ada Example, Bo Example]\nlang: es\nimage: ../pages/calls/poster.png\n---\n# Second\n\nHola.",
    "2017/pages/venue.md": HTML_PAGE,
    ...Object.fromEntries(
      range(8).map((day) => [
        `2017/news/2017-02-0${day}-post-${day}.md`,
        `# ${"A long title ".repeat(day * 2)}\n\nText.`,
      ]),
    ),
    "2017/news/2999-01-01-later.md": "# An embargoed post",
  });
}
