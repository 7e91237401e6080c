import { type ReactNode, useState } from "react";
import { getErrorMessage } from "../../content/wording";
import { wasShown } from "./notice";

interface Task {
  isBusy: boolean;
  /** Why the last run failed, ready to show. */
  failure: ReactNode;
  run(work: () => Promise<unknown>): void;
}

/** Slow work that a button starts. */
export function useTask(): Task {
  const [state, setState] = useState<{ isBusy?: boolean; reason?: string }>({});
  return {
    isBusy: state.isBusy ?? false,
    failure: state.reason && (
      <p role="alert" className="failure">
        {state.reason}
      </p>
    ),
    run(work) {
      setState({ isBusy: true });
      work().then(
        () => setState({}),
        (error: unknown) => setState({ reason: wasShown(error) ? undefined : getErrorMessage(error) }),
      );
    },
  };
}
