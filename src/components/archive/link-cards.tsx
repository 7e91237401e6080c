import type { ReactElement } from "react";
import { CardTitle } from "../ui/card-title";
import { Icon } from "../ui/icon";

export interface LinkCard {
  id?: string;
  title: string;
  text?: string;
  path: string;
}

/** Cards that each lead to another page of an edition. */
export function LinkCards({ cards }: { cards: readonly LinkCard[] }): ReactElement {
  return (
    <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 lg:grid-cols-3">
      {cards.map(({ id, title, text, path }) => (
        <li key={path} id={id} className="card relative flex items-center justify-between gap-4 p-4 sm:p-5">
          <div className="min-w-0">
            <h3 dir="auto" className="text-lg leading-snug">
              <CardTitle url={path}>{title}</CardTitle>
            </h3>
            {text && <p className="text-sm text-muted">{text}</p>}
          </div>
          <Icon name="arrow" className="size-5 text-brand" />
        </li>
      ))}
    </ul>
  );
}
