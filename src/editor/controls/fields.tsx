import { type ComponentType, type ReactElement, useState } from "react";
import { getLanguageLabel } from "../../changes/languages";
import { pageAddress } from "../addresses";
import { findReferencedList } from "../collections/collection";
import { type Field, makeLabel, type ListField, type TextField } from "../../content/model/field-tree";
import { extendPath } from "../forms/remarks";
import { newEntry } from "../forms/work";
import { type EntryValue, cleanValue, isEntry, MARK, getName, type FieldValue } from "../../changes/values";
import { ChoiceControl, ColourControl, IdControl, TextControl } from "./text";
import { type ControlProps, useForm } from "./control";
import { FontControl, PictureControl } from "./files";
import { MarkdownControl } from "./markdown";
import { Fold, Hint, Labelled, Remarks } from "./parts";
import { References } from "./references";
import { TimeControl } from "./time";

/** The control for each kind of text, by the model's `holds`. */
const CONTROLS: Record<string, ComponentType<ControlProps>> = {
  id: IdControl,
  colour: ColourControl,
  image: PictureControl,
  font: FontControl,
  date: TimeControl,
  moment: TimeControl,
  deadline: TimeControl,
  opening: TimeControl,
  closing: TimeControl,
  markdown: MarkdownControl,
  page: MarkdownControl,
};

interface Props<F = Field> {
  field: F;
  value: FieldValue;
  path: string;
  /** It takes an updater function, so that a photo that finishes later does not overwrite what was typed meanwhile. */
  update(change: (value: FieldValue) => FieldValue): void;
  isBare?: boolean;
  startsOpen?: boolean;
}

const toList = (value: FieldValue): FieldValue[] => (Array.isArray(value) ? value : []);

/** The title of a collapsed list item. For a choice, it is the option's label. */
function getItemTitle(item: Field, value: FieldValue): string {
  const name = getName(item, value);
  const isChoice =
    item.type === "object" &&
    item.fields.some((field) => field.type === "text" && field.options?.includes(name));
  return isChoice ? makeLabel(name) : name;
}

function TextView({ field, value, path, update, isBare }: Props<TextField>): ReactElement {
  const target = findReferencedList(field, useForm().editor.collections);
  const Control = field.options ? ChoiceControl : (CONTROLS[field.holds ?? ""] ?? TextControl);
  return (
    <Labelled field={field} path={path} isBare={isBare}>
      {(input) =>
        target ? (
          <References
            isSingle
            path={path}
            label={field.label}
            input={input}
            target={target}
            ids={value ? [String(value)] : []}
            update={(change) => update(() => change([])[0])}
          />
        ) : (
          <Control
            field={field}
            input={input}
            value={String(value ?? "")}
            onChange={(text) => update(() => text)}
          />
        )
      }
    </Labelled>
  );
}

function Items({ field, value, path, update }: Props<ListField>): ReactElement {
  const { item, label } = field;
  const items = toList(value);
  const [added, setAdded] = useState<FieldValue>();
  const edit = (change: (items: FieldValue[]) => FieldValue[]): void => update((now) => change(toList(now)));
  const move = (from: number, to: number): void =>
    edit((now) => (to in now ? now.toSpliced(from, 1).toSpliced(to, 0, now[from]) : now));

  function add(position: number): void {
    const entry = item.type === "object" ? newEntry() : "";
    setAdded(isEntry(entry) ? entry[MARK] : undefined);
    edit((now) => now.toSpliced(position, 0, entry));
  }

  // Empty items are not saved, so they are skipped when working out the paths that the checker reports.
  const filled = items.flatMap((each, at) => (cleanValue(item, each) === undefined ? [] : at));
  return (
    <>
      <ol className="items">
        {items.map((each, at) => {
          const mark = isEntry(each) ? each[MARK] : undefined;
          const name = (isEntry(each) && getItemTitle(item, each)) || `${label} ${at + 1}`;
          const isIt = (other: FieldValue, index: number): boolean =>
            mark ? isEntry(other) && other[MARK] === mark : index === at;
          const props = {
            value: each,
            path: extendPath(path, filled.includes(at) ? filled.indexOf(at) : `new ${at}`),
            update: (change: (value: FieldValue) => FieldValue) =>
              edit((now) => now.map((other, index) => (isIt(other, index) ? change(other) : other))),
          };
          return (
            <li key={String(mark ?? at)}>
              {item.type === "object" ? (
                <Fold path={props.path} title={name} startsOpen={mark === added}>
                  <Fields fields={item.fields} {...props} />
                </Fold>
              ) : (
                <FieldView isBare field={{ ...item, label: name }} {...props} />
              )}
              <div className="item-tools">
                {item.type === "object" && (
                  <button
                    type="button"
                    className="plain icon insert"
                    title="Add one below this"
                    aria-label={`Add below ${name}`}
                    onClick={() => add(at + 1)}
                  />
                )}
                <button
                  type="button"
                  className="plain icon up"
                  aria-label={`Move up: ${name}`}
                  aria-disabled={at === 0}
                  onClick={() => move(at, at - 1)}
                />
                <button
                  type="button"
                  className="plain icon down"
                  aria-label={`Move down: ${name}`}
                  aria-disabled={at === items.length - 1}
                  onClick={() => move(at, at + 1)}
                />
                <button
                  type="button"
                  className="plain icon close"
                  aria-label={`Remove ${name}`}
                  onClick={() => edit((now) => now.toSpliced(at, 1))}
                />
              </div>
            </li>
          );
        })}
      </ol>
      <button type="button" className="add" aria-label={`Add to ${label}`} onClick={() => add(items.length)}>
        Add
      </button>
    </>
  );
}

/** Shows an empty list with its default items. Otherwise adding one item would replace all the defaults. */
function showDefaultItems(props: Props<ListField>): Props<ListField> {
  const usual = props.field.usual?.map((item, at) => ({ ...item, [MARK]: `usual ${at}` }));
  const orUsual = (value: FieldValue): FieldValue => (toList(value).length > 0 ? value : usual);
  return {
    ...props,
    value: orUsual(props.value),
    update: (change) => props.update((now) => change(orUsual(now))),
  };
}

function ListView(props: Props<ListField>): ReactElement {
  const { field, value, path, update, startsOpen } = props;
  const { editor, remarks } = useForm();
  const target = findReferencedList(field.item, editor.collections);
  if (target)
    return (
      <Labelled field={field} path={path}>
        {(input) => (
          <References
            path={path}
            label={field.label}
            input={input}
            target={target}
            ids={toList(value).map(String)}
            update={(change) => update((now) => change(toList(now).map(String)))}
          />
        )}
      </Labelled>
    );
  // A language is added by its name, and removed with or without its translations, so that has a page of its own.
  if (field.key === "languages")
    return (
      <fieldset className="form-field" data-path={path}>
        <legend className="label">{field.label}</legend>
        <p className="hint">{toList(value).map(String).map(getLanguageLabel).join(", ") || "None"}</p>
        <a href={pageAddress("translations", editor.year, { of: "languages" })}>Add or remove a language</a>
        <Remarks remarks={remarks.filter((remark) => remark.path.startsWith(path))} />
      </fieldset>
    );
  if (field.item.type === "object")
    return (
      <Fold
        path={path}
        title={field.label}
        summary={
          toList(value)
            .map((item) => getItemTitle(field.item, item))
            .join(", ") || "None"
        }
        startsOpen={startsOpen}
      >
        <Hint field={field} />
        <Items {...props} />
      </Fold>
    );
  return (
    <fieldset className="form-field" data-path={path}>
      <legend className="label">{field.label}</legend>
      <Hint field={field} />
      <Items {...props} />
      <Remarks remarks={remarks.filter((remark) => remark.path === path)} />
    </fieldset>
  );
}

function FieldView({ field, ...props }: Props): ReactElement {
  const { value, path, update, isBare, startsOpen } = props;
  if (field.type === "text") return <TextView field={field} {...props} />;
  if (field.type === "list") return <ListView {...showDefaultItems({ field, ...props })} />;
  if (field.type === "object")
    return (
      <Fold
        path={path}
        title={field.label}
        summary={getName(field, value) || (cleanValue(field, value) ? "" : "Not set")}
        startsOpen={startsOpen}
      >
        <Hint field={field} />
        <Fields fields={field.fields} value={value} path={path} update={update} />
      </Fold>
    );
  if (field.type === "flag" && field.canBeOff)
    return (
      <TextView
        {...props}
        field={{ ...field, type: "text", options: ["on", "off"] }}
        value={value === undefined ? "" : value ? "on" : "off"}
        update={(change) => update(() => ({ on: true, off: false })[String(change(""))])}
      />
    );
  return (
    <Labelled field={field} path={path} isBare={isBare}>
      {(input) =>
        field.type === "flag" ? (
          <input
            {...input}
            type="checkbox"
            checked={value === true}
            onChange={({ target }) => update(() => target.checked || undefined)}
          />
        ) : (
          <input
            {...input}
            type="number"
            step={field.isWhole ? 1 : "any"}
            value={String(value ?? "")}
            onChange={({ target }) => update(() => target.value)}
          />
        )
      }
    </Labelled>
  );
}

/**
 * Whether typing in a field turns a placeholder into a real entry. A made-up person or talk stays made up until it has
 * another name, whatever its biography says. An entry with no such name, like About, is real once any text is changed.
 */
function makesItReal(field: Field, entry: EntryValue): boolean {
  if (field.type !== "text" || field.options || field.key === "id") return false;
  const name = ["name", "topic"].find((key) => entry[key]);
  return !name || [name, "email", "phone"].includes(field.key);
}

/** The controls of a group of fields, drawn from the model. */
export function Fields({
  fields,
  value,
  path,
  update,
  startsOpen,
}: Omit<Props, "field"> & { fields: readonly Field[] }): ReactElement {
  // A placeholder that is given real values loses its mark, or an import would delete it.
  const changeField = (entry: EntryValue, field: Field, to: FieldValue): EntryValue => ({
    ...entry,
    [field.key]: to,
    ...(entry.sample && makesItReal(field, entry) && { sample: undefined }),
  });
  return (
    <>
      {fields.map((field) => (
        <FieldView
          key={field.key}
          field={field}
          value={isEntry(value) ? value[field.key] : undefined}
          path={extendPath(path, field.key)}
          startsOpen={startsOpen}
          update={(change) =>
            update((now) => {
              const entry = isEntry(now) ? now : {};
              return changeField(entry, field, change(entry[field.key]));
            })
          }
        />
      ))}
    </>
  );
}
