import { type ReactElement, useEffect, useState } from "react";
import { checkContent, type CheckResult, type StandIn } from "../../content/check";
import { count, quote } from "../../content/wording";
import { groupBy } from "../../lib/group-by";
import { formAddress } from "../addresses";
import type { Editor } from "../editor";
import { type ShownProblem, shownProblems } from "../save/shown-problems";
import { isError } from "../save/new-problems";
import { ProblemLinks } from "../shell/problem-links";
import { showFailure } from "../shell/notice";

const MOST_UNFOLDED = 8;

const STAND_INS: Record<StandIn["kind"], (name: string) => Pick<ShownProblem, "message" | "fix">> = {
  entry: () => ({
    message: "This entry is made up.",
    fix: "Replace it and switch its mark off, or remove it.",
  }),
  image: (name) => ({ message: `${quote(name)} is a sample picture.`, fix: "Put your own in its place." }),
  link: (name) => ({ message: `${quote(name)} leads nowhere.`, fix: "Put the real link here." }),
};

/** A long part is folded by list, or by folder for pictures. */
const groupOf = ({ place }: ShownProblem): string =>
  place.replace(/ › .*|, line \d+$/, "").replace(/^(.*)\/[^/]*\.(?!json$|md$)\w+$/, "Pictures in $1");

function Part({
  title,
  none,
  problems,
}: {
  title: string;
  none: string;
  problems: ShownProblem[];
}): ReactElement {
  const groups = problems.length > MOST_UNFOLDED ? [...groupBy(problems, groupOf)] : undefined;
  return (
    <section aria-label={title}>
      <h2>
        {title} ({problems.length})
      </h2>
      {problems.length === 0 && <p className="quiet">{none}</p>}
      {groups?.map(([name, group]) => (
        <details key={name}>
          <summary>
            {name} ({group.length})
          </summary>
          <ProblemLinks problems={group} />
        </details>
      )) ?? <ProblemLinks problems={problems} />}
    </section>
  );
}

/** What `npm run check` reports, each with the way to where it is mended. */
export function ChecklistPage({ editor: { store, year } }: { editor: Editor }): ReactElement {
  const [result, setResult] = useState<CheckResult>();
  useEffect(
    () => void checkContent(store.folder(), store.checkOptions).then(setResult, showFailure),
    [store],
  );
  if (!result)
    return (
      <main className="own page" role="status">
        Checking…
      </main>
    );

  const folder = store.folder();
  const errors = shownProblems(result.problems.filter(isError), folder);
  const warnings = shownProblems(
    result.problems.filter((problem) => !isError(problem)),
    folder,
  );
  const standIns = shownProblems(
    result.standIns.map((item) => ({ ...item, ...STAND_INS[item.kind](item.name) })),
    folder,
  );
  if (result.lacksAddress) {
    const message = "The site has no address, so it gets no sitemap and shared links get no picture.";
    standIns.unshift({
      place: "Whole site",
      message,
      fix: "Fill in its address.",
      address: formAddress(year, "site"),
    });
  }
  const left = errors.length + standIns.length;
  return (
    <main className="own page">
      <h1>Launch checklist</h1>
      <p>
        {left > 0
          ? `${count(left, "thing is", "things are")} left before the launch, in all editions.`
          : "The site is ready for its launch."}
      </p>
      <Part title="Mistakes" none="None: the site can be published." problems={errors} />
      <Part title="Stand-ins to replace" none="Nothing made up is left." problems={standIns} />
      <Part title="Warnings" none="None." problems={warnings} />
    </main>
  );
}
