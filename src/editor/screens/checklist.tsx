import type { ReactElement } from "react";
import type { ContentStore } from "../../changes/store";
import { count, joinWords } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import type { ShownProblem } from "../problems/shown-problems";
import { Page, type ScreenProps } from "../shell/page";
import { ProblemLinks } from "../problems/problem-links";
import { useLaunch } from "./use-launch";

const MOST_UNFOLDED = 8;

/** A long section of the checklist is grouped by the list that each problem is in. */
const getGroup = ({ place }: ShownProblem): string => place.replace(/ › .*/, "");

function Part({
  title,
  none,
  problems,
  store,
}: {
  store: ContentStore;
  title: string;
  none: string;
  problems: ShownProblem[];
}): ReactElement {
  const groups = problems.length > MOST_UNFOLDED ? [...groupBy(problems, getGroup)] : undefined;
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
          <ProblemLinks problems={group} store={store} />
        </details>
      )) ?? <ProblemLinks problems={problems} store={store} />}
    </section>
  );
}

/** Shows what `npm run check` reports, with a link to the form where each problem can be fixed. */
export function ChecklistPage({ editor }: ScreenProps): ReactElement {
  const launch = useLaunch(editor);
  if (!launch)
    return (
      <Page title="Launch checklist">
        <p role="status">Checking…</p>
      </Page>
    );
  const { year, store } = editor;
  // An error anywhere stops the whole site. A placeholder or a warning in another edition does not hold this one back.
  const isOwn = ({ file = "" }: ShownProblem): boolean =>
    !/^\d{4}\//.test(file) || file.startsWith(`${year}/`);
  const { errors, lacks } = launch;
  const [placeholders, warnings] = [launch.standIns.filter(isOwn), launch.warnings.filter(isOwn)];
  const others = [...launch.standIns, ...launch.warnings].filter((problem) => !isOwn(problem));
  const steps = [
    errors.length > 0 && `fix ${count(errors.length, "mistake")}`,
    lacks.length > 0 && `add ${count(lacks.length, "missing thing")}`,
    placeholders.length > 0 &&
      `replace the placeholders in ${count(groupBy(placeholders, getGroup).size, "part")} of the site`,
  ].filter((step) => step !== false);
  return (
    <Page title="Launch checklist">
      <p className="lead">
        {steps.length > 0 ? `To launch ${year}, ${joinWords(steps)}.` : `${year} is ready for its launch.`}
      </p>
      <Part store={store} title="Mistakes" none="None: the site can be published." problems={errors} />
      <Part store={store} title="Still missing" none="Nothing." problems={lacks} />
      <Part
        store={store}
        title="Placeholders to replace"
        none="Nothing made up is left."
        problems={placeholders}
      />
      <Part store={store} title="Warnings" none="None." problems={warnings} />
      {others.length > 0 && <Part store={store} title="Other editions" none="" problems={others} />}
    </Page>
  );
}
