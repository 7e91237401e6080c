import { type ComponentType, lazy, type ReactElement, Suspense } from "react";
import { useWords } from "../layout/use-words";

function NotLoaded(): ReactElement {
  return (
    <p role="alert" className="card mt-2 p-3 text-sm">
      {useWords()("schedule.offline")}
    </p>
  );
}

/** A component whose code is fetched when it is first shown. If that fails it says so, and the page goes on working. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactElement {
  const Loaded = lazy(() => load().catch(() => ({ default: NotLoaded }))) as unknown as ComponentType<Props>;
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
