// Prints the closing line of .ci/run from Jest's results. A failed step, or a suite that could not run, counts as one.
import { existsSync, readFileSync } from "node:fs";
import process from "node:process";

const [failedSteps, ...files] = process.argv.slice(2);
const runs = files.map((file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {}));
const sum = (key) => runs.reduce((total, run) => total + (run[key] ?? 0), 0);

const passed = sum("numPassedTests");
const skipped = sum("numPendingTests");
// A run of Jest that has its own count of failures is not counted again as a step.
const explained = runs.filter((run) => run.numFailedTests || run.numRuntimeErrorTestSuites).length;
const failed = sum("numFailedTests") + sum("numRuntimeErrorTestSuites") + Number(failedSteps) - explained;

process.stdout.write(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}\n`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
