import type { FormEvent, ReactElement, Ref } from "react";
import { useWords } from "../layout/use-words";
import { Icon } from "./icon";

interface Props {
  /** The accessible name of the input, such as "Search papers by title". */
  label: string;
  hint: string;
  boxRef?: Ref<HTMLInputElement>;
  /** Also called when the box is cleared. */
  onInput?: (event: FormEvent) => void;
}

/**
 * An uncontrolled search input. src/inline/first-paint.ts handles its Clear button, so it works before hydration.
 * If JavaScript is unavailable, a note is shown instead. @worksWithoutReact `onInput` is optional, and an inline
 * script can listen to the box instead.
 */
export function SearchBox({ label, hint, boxRef, onInput }: Props): ReactElement {
  const t = useWords();
  return (
    <div className="w-full max-w-xl print:hidden">
      {/* A script that is very late counts as failed, but a box that is in use stays. */}
      <div role="search" className="relative no-react:not-focus-within:has-placeholder-shown:hidden">
        <Icon name="search" className="pointer-events-none absolute start-4 top-4.5 size-5 text-brand" />
        <input
          ref={boxRef}
          type="search"
          aria-label={label}
          placeholder={hint}
          autoComplete="off"
          spellCheck={false}
          onInput={onInput}
          className="peer field h-14 rounded-2xl px-12"
        />
        <button
          type="button"
          aria-label={t("search.clear")}
          data-clears-search=""
          className="icon-button absolute end-1.5 top-1.5 peer-placeholder-shown:hidden hover:bg-tint"
        >
          <Icon name="close" />
        </button>
      </div>
      <p className="hidden min-h-14 items-center rounded-2xl bg-tint px-4 py-2 text-sm no-react:flex">
        {t("search.unavailable")}
      </p>
    </div>
  );
}
