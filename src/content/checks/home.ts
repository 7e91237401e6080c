import { parsePage } from "../markdown";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";
import { forEachRepeat } from "./repeats";

/**
 * Checks that each section is either ready-made (`show`) or the editor's own (`text`), and that none is shown
 * twice.
 */
export function checkSections(home: JsonFile<"home">, problems: ProblemList): void {
  const sections = home.valid?.sections ?? [];
  sections.forEach((section, index) => {
    if (!section || ["show", "text"].some((key) => home.isFaulty("sections", index, key))) return;
    const { show, heading, text, image } = section;
    const place = home.locate("sections", index);
    if (show && (text ?? image)) {
      problems.error(place, "section-of-two-kinds", { key: text ? "text" : "image" });
    } else if (!show && !text) {
      problems.error(place, "empty-section", {});
    } else if (show === "messages" && heading) {
      problems.warning(place, "unused-heading", {});
    }
    const [notice] = text ? parsePage(text, { hasTitle: false }).notices : [];
    if (notice)
      problems.warning(home.locate("sections", index, "text"), "markdown-notice", { notice, others: 0 });
  });
  const names = sections.map((section) => section?.show);
  forEachRepeat(names, (index) => {
    problems.error(home.locate("sections", index, "show"), "section-twice", { name: names[index] ?? "" });
  });
}
