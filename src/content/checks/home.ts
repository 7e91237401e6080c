import { parsePage } from "../markdown";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";
import { quote } from "../wording";
import { describeNotice } from "./page-notices";
import { forEachRepeat } from "./repeats";

/** Each entry of `sections` is either ready-made or the editor's own, and no ready-made one comes twice. */
export function checkSections(home: JsonFile<"home">, problems: ProblemList): void {
  const sections = home.valid?.sections ?? [];
  sections.forEach((section, index) => {
    if (!section || ["show", "text"].some((key) => home.isFaulty("sections", index, key))) return;
    const { show, heading, text, image } = section;
    const place = home.locate("sections", index);
    if (show && (text ?? image)) {
      const message = `This section has both "show" and "${text ? "text" : "image"}".`;
      problems.error(place, message, "Make it two sections: the ready-made one, and your own.");
    } else if (!show && !text) {
      const fix = 'Give it "show" for a ready-made section, or "text" for your own.';
      problems.error(place, 'This section has neither "show" nor "text".', fix);
    } else if (show === "messages" && heading) {
      problems.warning(
        place,
        'Each message has its own heading, so this "heading" is left out.',
        "Remove it.",
      );
    }
    const [notice] = text ? parsePage(text, { hasTitle: false }).notices : [];
    if (notice) problems.warning(home.locate("sections", index, "text"), ...describeNotice(notice));
  });
  const names = sections.map((section) => section?.show);
  forEachRepeat(names, (index) => {
    const message = `"sections" shows ${quote(names[index] ?? "")} twice.`;
    problems.error(home.locate("sections", index, "show"), message, "Remove one.");
  });
}
