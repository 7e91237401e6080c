import { Component, type ReactNode } from "react";
import { getErrorMessage } from "../../content/wording";

interface Props {
  title: string;
  className?: string;
  children: ReactNode;
}

/**
 * An error boundary. It shows a message if a part fails to load or render, and the rest of the editor keeps
 * working.
 */
export class Failure extends Component<Props, { reason?: string }> {
  override state: { reason?: string } = {};

  static getDerivedStateFromError = (error: unknown): object => ({ reason: getErrorMessage(error) });

  override render(): ReactNode {
    const { title, className, children } = this.props;
    if (!this.state.reason) return children;
    return (
      <div className={className} role="alert">
        <div className="door">
          <h2>{title}</h2>
          <p>Check your connection, then try again. What you have typed is kept.</p>
          <p className="quiet">{this.state.reason}</p>
          {/* A browser asks for a script that has failed only in a new page. */}
          <button type="button" className="primary" onClick={() => location.reload()}>
            Try again
          </button>
        </div>
      </div>
    );
  }
}
