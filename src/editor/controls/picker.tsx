import { type KeyboardEvent, type ReactElement, useState } from "react";
import { Autocomplete, Input, ListBox, ListBoxItem, TextField } from "react-aria-components";
import { createMatcher } from "../search";
import type { InputProps } from "./control";

interface Props {
  label: string;
  placeholder: string;
  input?: InputProps;
  options: readonly { id: string; label: string }[];
  onPick(id: string): void;
  /** The text in the box and its setter, where a form keeps it. */
  text?: [typed: string, setTyped: (typed: string) => void];
  /** Offers to make an entry of what was typed. */
  create?: { getLabel(typed: string): string; onCreate(typed: string): void };
}

const MOST_SHOWN = 40;
const CREATE = "\0new";

const showWhole = (list: HTMLElement | null): void => list?.scrollIntoView({ block: "nearest" });

/** Finds one of many entries by any of its words. It empties after each choice. */
export default function Picker({
  label,
  placeholder,
  input,
  options,
  onPick,
  text,
  create,
}: Props): ReactElement {
  const ownText = useState("");
  const [typed, setTyped] = text ?? ownText;
  const [isOpen, setIsOpen] = useState(false);
  const matches = createMatcher(typed);
  const items = options.filter((option) => matches(option.label)).slice(0, MOST_SHOWN);
  if (create && typed.trim()) items.push({ id: CREATE, label: create.getLabel(typed.trim()) });

  function choose(id: string): void {
    if (id === CREATE) create?.onCreate(typed.trim());
    else onPick(id);
    setTyped("");
    setIsOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Enter here must not save the form.
    if (event.key === "Enter") event.preventDefault();
    else if (event.key === "Escape" || event.key === "ArrowDown") setIsOpen(event.key === "ArrowDown");
  }

  // The options are shown inline, because a popover would close as soon as a phone's keyboard scrolls the form.
  // React Aria sends a synthetic blur event when an option is highlighted, which is ignored here.
  return (
    <div className="picker">
      <Autocomplete
        inputValue={typed}
        onInputChange={(value) => {
          setTyped(value);
          setIsOpen(true);
        }}
      >
        <TextField id={input?.id} aria-label={label} aria-describedby={input?.["aria-describedby"]}>
          <Input
            placeholder={placeholder}
            dir="auto"
            onClick={() => setIsOpen(true)}
            onBlur={({ nativeEvent }) => nativeEvent.isTrusted && setIsOpen(false)}
            onKeyDownCapture={onKeyDown}
          />
        </TextField>
        {isOpen && (
          <ListBox
            aria-label={`${label}: choices`}
            className="options-list"
            items={items}
            ref={showWhole}
            onAction={(id) => choose(String(id))}
            renderEmptyState={() => "Nothing matches."}
          >
            {(item) => <ListBoxItem id={item.id}>{item.label}</ListBoxItem>}
          </ListBox>
        )}
      </Autocomplete>
    </div>
  );
}
