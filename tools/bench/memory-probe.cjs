// Loaded into every Node process of a measured build. Each keeps its peak memory, in KiB, in a file of its own.
const { renameSync, writeFileSync } = process.getBuiltinModule("node:fs");

const file = `${process.env.PEAK_MEMORY_DIR}/${process.pid}`;

function record() {
  writeFileSync(`${file}.partial`, String(process.resourceUsage().maxRSS));
  renameSync(`${file}.partial`, file);
}

// A worker may be killed without warning, so its exit alone cannot be relied on. Threads share their process's peak.
if (process.getBuiltinModule("node:worker_threads").isMainThread) {
  setInterval(record, 250).unref();
  process.on("exit", record);
}
