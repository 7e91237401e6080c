import { type ReactElement, type ReactNode, useEffect } from "react";
import type { EditorLocation } from "../addresses";
import type { Editor } from "../editor";

export interface ScreenProps {
  editor: Editor;
  place: EditorLocation;
}

export interface HeadingProps {
  title: string;
  /** The list that the page belongs to. */
  back?: { label: string; address: string };
  /** The buttons beside the title. */
  actions?: ReactNode;
}

export function Heading({ title, back, actions }: HeadingProps): ReactElement {
  useEffect(() => void (document.title = `${title} · Site editor`), [title]);
  return (
    <div className="page-heading">
      {back && (
        <a className="back" href={back.address}>
          {back.label}
        </a>
      )}
      <h1 dir="auto">{title}</h1>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

export function Page({ children, ...heading }: HeadingProps & { children: ReactNode }): ReactElement {
  return (
    <div className="page">
      <Heading {...heading} />
      {children}
    </div>
  );
}
