// Prints the closing line of .ci/run from Jest's results. A failed step, or a suite that could not run, counts as one.
import { readFileSync } from "node:fs";
import process from "node:process";

const [file, jestExitCode, failedSteps] = process.argv.slice(2);
const results = JSON.parse(readFileSync(file, "utf8") || "{}");
const {
  numPassedTests = 0,
  numFailedTests = 0,
  numRuntimeErrorTestSuites = 0,
  numPendingTests = 0,
} = results;

const failedTests = Math.max(numFailedTests + numRuntimeErrorTestSuites, jestExitCode === "0" ? 0 : 1);
const failed = failedTests + Number(failedSteps);
process.stdout.write(
  `${numPassedTests} passed, ${failed} failed${numPendingTests ? `, ${numPendingTests} skipped` : ""}\n`,
);
process.exitCode = failed > 0 || numPassedTests === 0 ? 1 : 0;
