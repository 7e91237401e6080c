import { type ReactElement, useState } from "react";
import { count } from "../../../content/wording";
import type { ShownCell, ShownRow } from "../../../import/types";
import { toTextKey } from "../../../lib/text/strings";
import type { PartProps } from "./shared";

/** Only this many rows are in the page at a time, so that a long sheet is as quick as a short one. */
const PAGE_SIZE = 25;

const MARK_WORDS = { refused: "Refused", doubtful: "To check" };

/** Puts the marked rows first. A row keeps its place once it is fixed, so that it does not jump away while it is typed in. */
function useMarkedFirst(rows: readonly ShownRow[]): ShownRow[] {
  const [ranks, setRanks] = useState<ReadonlyMap<string, number>>(new Map());
  const fresh = rows.filter(({ mark, where }) => mark && !ranks.has(where));
  if (fresh.length > 0)
    setRanks(
      new Map([...ranks, ...fresh.map(({ where, mark }) => [where, mark === "refused" ? 0 : 1] as const)]),
    );
  return rows.toSorted((a, b) => (ranks.get(a.where) ?? 2) - (ranks.get(b.where) ?? 2));
}

/** Every row of the file, with its cells open to correction. */
export function Rows({ plan, options, fieldLabel, onChange }: PartProps): ReactElement | null {
  const [search, setSearch] = useState("");
  const [askedPage, setPage] = useState(0);
  const all = useMarkedFirst(plan.rows);
  if (all.length === 0) return null;

  const words = toTextKey(search);
  const rows = words
    ? all.filter(({ cells }) => cells.some(({ original }) => toTextKey(original).includes(words)))
    : all;
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE_SIZE) - 1);
  const page = Math.min(askedPage, lastPage);
  const fields = [...new Set(all[0]?.cells.map(({ field }) => field))];
  const fix = (key: string, text: string): void =>
    onChange({ ...options, fixes: { ...options.fixes, [key]: text } });

  function renderCell({ field, key, original, text: planned, mark }: ShownCell, where: string): ReactElement {
    const text = options.fixes?.[key] ?? planned;
    return (
      // The key of a fix is the same for twin rows, but never for two cells of one row.
      <div key={key} className={mark ?? (text === original ? "" : "fixed")}>
        <textarea
          rows={1}
          dir="auto"
          aria-label={`${fieldLabel(field)} in ${where.toLowerCase()}`}
          aria-invalid={mark === "refused"}
          value={text}
          onChange={({ target }) => fix(key, target.value)}
        />
        {text !== original && (
          <button type="button" className="plain" title={original} onClick={() => fix(key, original)}>
            As in the file
          </button>
        )}
      </div>
    );
  }

  return (
    <section aria-label="Rows">
      <h2>{count(all.length, "row")}</h2>
      <p className="quiet">
        Type in a cell to correct it. The correction is remembered for the next import of this file.
      </p>
      {all.length > PAGE_SIZE && (
        <div className="row">
          <input
            type="search"
            className="wide"
            aria-label="Find a row"
            placeholder="Find a row"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
            Previous
          </button>
          <span role="status">{`${page + 1} of ${lastPage + 1}`}</span>
          <button type="button" disabled={page === lastPage} onClick={() => setPage(page + 1)}>
            Next
          </button>
        </div>
      )}
      <div className="import-rows">
        <table>
          <thead>
            <tr>
              {fields.map((field) => (
                <th key={field} scope="col">
                  {fieldLabel(field)}
                </th>
              ))}
            </tr>
          </thead>
          {rows
            .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
            .map(({ where, cells, mark, messages, results }, at) => (
              <tbody key={`${where} ${at}`}>
                <tr>
                  {fields.map((field) => (
                    <td key={field}>
                      {cells.filter((cell) => cell.field === field).map((cell) => renderCell(cell, where))}
                    </td>
                  ))}
                </tr>
                <tr>
                  <td colSpan={fields.length}>
                    <p dir="auto">
                      <strong className={mark === "refused" ? "failure" : ""}>
                        {mark ? `${where}: ${MARK_WORDS[mark]}.` : `${where}:`}
                      </strong>{" "}
                      {messages.join(" ")} <span className="quiet">{results.join(" | ")}</span>
                    </p>
                  </td>
                </tr>
              </tbody>
            ))}
        </table>
      </div>
    </section>
  );
}
