import { type Bench, progress } from "../bench";
import { measureBytes } from "../bytes";
import { FORMATS, type Row } from "../rows";
import { BUDGETS, getScriptBudget } from "../targets";

/** The script that each page needs, and all that the schedule needs. */
export async function benchBytes(bench: Bench): Promise<Row[]> {
  const site = await bench.url("page");
  const rows: Row[] = [];
  for (const { name, path } of bench.pages()) {
    progress(`weighing ${path}`);
    const bytes = await measureBytes(await bench.browser(), site + path);
    const html = await (await fetch(site + path)).text();
    const row = { subject: name, unit: "bytes", readings: bytes } as const;
    const note = `${FORMATS.bytes(bytes.total)} in all`;
    rows.push({
      ...row,
      measure: "Script, gzipped",
      target: getScriptBudget(html),
      value: bytes.script,
      note,
    });
    if (name === "schedule") {
      rows.push({ ...row, measure: "Whole page, gzipped", target: BUDGETS.schedulePage, value: bytes.total });
    }
  }
  return rows;
}
