import type { ReactElement } from "react";
import type { ContentStore } from "../../changes/store";
import { count } from "../../content/wording";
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
  const { errors, lacks, standIns, warnings } = launch;
  const left = errors.length + lacks.length + standIns.length;
  return (
    <Page title={"Launch checklist"}>
      <p>
        {left > 0
          ? `${count(left, "thing is", "things are")} left before the launch, in all editions.`
          : "The site is ready for its launch."}
      </p>
      <Part store={editor.store} title="Mistakes" none="None: the site can be published." problems={errors} />
      <Part store={editor.store} title="Still missing" none="Nothing." problems={lacks} />
      <Part
        store={editor.store}
        title="Placeholders to replace"
        none="Nothing made up is left."
        problems={standIns}
      />
      <Part store={editor.store} title="Warnings" none="None." problems={warnings} />
    </Page>
  );
}
