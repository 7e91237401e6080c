import { type ComponentType, type ReactElement, useEffect, useState } from "react";
import { useWords } from "../layout/use-words";

function NotLoaded(): ReactElement {
  return (
    <p role="alert" className="card mt-2 p-3 text-sm">
      {useWords()("schedule.offline")}
    </p>
  );
}

/**
 * A component whose code is fetched when it is first shown. If that fails it says so, and tries again when it is
 * next shown or the connection returns.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactElement | null {
  let loaded: { default: ComponentType<Props> } | undefined;
  return function OnDemand(props) {
    const [module, setModule] = useState(loaded);
    useEffect(() => {
      const tryToLoad = (): void =>
        void load().then(
          (result) => setModule((loaded = result)),
          () => setModule({ default: NotLoaded }),
        );
      tryToLoad();
      addEventListener("online", tryToLoad);
      return () => removeEventListener("online", tryToLoad);
    }, []);
    return module ? <module.default {...props} /> : null;
  };
}
