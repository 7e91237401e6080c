import { useEffect, useState } from "react";
import type { StandIn } from "../../content/check";
import { listLaunchGaps } from "../../content/launch";
import { baseName } from "../../content/read/file-names";
import { quote } from "../../content/wording";
import { formAddress } from "../addresses";
import type { OpenEdition } from "../editor";
import { locateInForms, type ShownProblem, showProblems } from "../problems/shown-problems";
import { showFailure } from "../shell/notice";

export type Launch = Record<"errors" | "lacks" | "standIns" | "warnings", ShownProblem[]>;

const PLACEHOLDER_WORDING: Record<StandIn["kind"], (name: string) => Pick<ShownProblem, "message" | "fix">> =
  {
    entry: () => ({ message: "This entry is made up.", fix: "Put a real one in its place, or remove it." }),
    image: (name) => ({
      message: `${quote(baseName(name))} is a sample picture.`,
      fix: "Put your own in its place.",
    }),
    link: (name) => ({ message: `${quote(name)} leads nowhere.`, fix: "Put the real link here." }),
  };

async function checkLaunch({ store, year }: OpenEdition): Promise<Launch> {
  const folder = store.folder();
  const result = await store.check();
  const problems = showProblems(result.problems, folder);
  const standIns = result.standIns.map((item) => ({
    ...locateInForms(folder, item),
    ...PLACEHOLDER_WORDING[item.kind](item.name),
  }));
  const { content } = result;
  // A past edition has had its launch, so the current one's gaps are shown with it.
  const gaps = content ? listLaunchGaps(content, Math.max(year, content.site.currentEdition)) : [];
  const lacks = showProblems(gaps, folder);
  if (result.lacksAddress)
    lacks.push({
      place: "Whole site › Address of the site",
      message: "The site has no address, so it gets no sitemap and shared links get no picture.",
      fix: "Fill in its address.",
      address: formAddress(year, "site", "url"),
    });
  return {
    errors: problems.filter(({ isError }) => isError),
    warnings: problems.filter(({ isError }) => !isError),
    lacks,
    standIns,
  };
}

/** Lists the errors, gaps and placeholders that are left before a launch. */
export function useLaunch(edition: OpenEdition): Launch | undefined {
  const [launch, setLaunch] = useState<Launch>();
  useEffect(() => {
    // The page is drawn first, since a check of long lists takes a second.
    const timer = setTimeout(() => void checkLaunch(edition).then(setLaunch, showFailure), 50);
    return () => clearTimeout(timer);
  }, [edition]);
  return launch;
}
