import type { ImportOptions } from "./types";

/** A value as one word of a command, in any shell. */
export const shellValue = (value: string): string =>
  /^[\w./:+-]*$/.test(value) ? value : /["$`!]/.test(value) ? `'${value}'` : `"${value}"`;

/** Options as the flags of the command. */
export function flagsOf(options: ImportOptions): string {
  const {
    replace,
    columns = [],
    set = {},
    sheets = [],
    year,
    headerRow,
    timeZone,
    dateOrder,
    encoding,
  } = options;
  const single = { year, "header-row": headerRow, "time-zone": timeZone, "date-order": dateOrder, encoding };
  return [
    ...sheets.map((sheet) => `--sheet ${shellValue(sheet)}`),
    ...columns.map(({ field, header }) => `--column ${field}=${shellValue(header)}`),
    ...Object.entries(set).map(([field, value]) => `--set ${field}=${shellValue(value)}`),
    ...Object.entries(single).flatMap(([flag, value]) =>
      value === undefined ? [] : `--${flag} ${shellValue(String(value))}`,
    ),
    ...(replace ? ["--replace"] : []),
  ].join(" ");
}

/** `options` with a remedy applied. */
export function withRemedy(options: ImportOptions, remedy: ImportOptions): ImportOptions {
  const others = options.columns?.filter(
    ({ field }) => !remedy.columns?.some((each) => each.field === field),
  );
  return {
    ...options,
    ...remedy,
    columns: [...(others ?? []), ...(remedy.columns ?? [])],
    set: { ...options.set, ...remedy.set },
  };
}

/** A fix that ends in the flags which settle the problem, and those flags as options. */
export const fixWith = (words: string, remedy: ImportOptions): [fix: string, remedy: ImportOptions] => [
  `${words} ${flagsOf(remedy)}`,
  remedy,
];
