import { Component, type ReactNode } from "react";
import { ErrorScreen } from "./error-screen";

interface Props {
  /** There is no layout around it. */
  standsAlone?: boolean;
  children: ReactNode;
}

interface State {
  message?: string;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { message } = this.state;
    if (message === undefined) return this.props.children;
    const screen = <ErrorScreen message={message} />;
    return this.props.standsAlone ? <main className="min-h-svh">{screen}</main> : screen;
  }
}
