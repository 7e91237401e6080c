import { type ReactNode, useState } from "react";
import { getErrorMessage } from "../../content/wording";
import { ProblemsError } from "../../content/report";
import { showFailure, wasShown } from "./notice";

interface Task {
  isBusy: boolean;
  /** Why the last run failed, ready to show. */
  failure: ReactNode;
  run(work: () => Promise<unknown>): void;
}

/** Tracks an async task that a button starts: whether it is running, and why it failed. */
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
        (error: unknown) => {
          // Problems come with links to their forms, which only the notice has room for.
          if (error instanceof ProblemsError) showFailure(error);
          setState({ reason: wasShown(error) ? undefined : getErrorMessage(error) });
        },
      );
    },
  };
}
