import { Component, type ReactNode } from "react";
import { ErrorScreen } from "./error-screen";

interface Props {
  /** Going to another page clears the error. */
  pathname: string;
  /** There is no layout around it. */
  standsAlone?: boolean;
  children: ReactNode;
}

interface State {
  pathname?: string;
  message?: string;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { pathname: this.props.pathname };

  static getDerivedStateFromError(error: unknown): State {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  static getDerivedStateFromProps({ pathname }: Props, state: State): State | null {
    return pathname === state.pathname ? null : { pathname, message: undefined };
  }

  override render(): ReactNode {
    const { message } = this.state;
    if (message === undefined) return this.props.children;
    const screen = <ErrorScreen message={message} />;
    return this.props.standsAlone ? <main className="min-h-svh">{screen}</main> : screen;
  }
}
