import type { ImportOptions } from "./types";

/** A value as one word of a command, in any shell. */
export const shellValue = (value: string): string =>
  /^[\w./:+-]*$/.test(value) ? value : /["$`!]/.test(value) ? `'${value}'` : `"${value}"`;

/** Options as the flags of the command. */
export function formatFlags(options: ImportOptions): string {
  const { columns = [], set = {}, sheets = [], answers = {} } = options;
  const { year, headerRow, timeZone, dateOrder, encoding, replace, cancelMissing, strict } = options;
  const single = { year, "header-row": headerRow, "time-zone": timeZone, "date-order": dateOrder, encoding };
  return [
    ...sheets.map((sheet) => `--sheet ${shellValue(sheet)}`),
    ...columns.map(({ field, header }) => `--column ${field}=${shellValue(header)}`),
    ...Object.entries(set).map(([field, value]) => `--set ${field}=${shellValue(value)}`),
    ...Object.entries(single).flatMap(([flag, value]) =>
      value === undefined ? [] : `--${flag} ${shellValue(String(value))}`,
    ),
    ...Object.entries({ replace, "cancel-missing": cancelMissing, strict }).flatMap(([flag, isOn]) =>
      isOn ? `--${flag}` : [],
    ),
    ...Object.entries(answers).map(([id, option]) => `--answer ${id}=${shellValue(option)}`),
  ].join(" ");
}

/** `options` with a remedy applied. Of two columns for one field the later counts, unless they add up. */
export const applyRemedy = (options: ImportOptions, remedy: ImportOptions): ImportOptions => ({
  ...options,
  ...remedy,
  columns: [...(options.columns ?? []), ...(remedy.columns ?? [])],
  set: { ...options.set, ...remedy.set },
});
