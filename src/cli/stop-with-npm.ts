/** npm passes SIGTERM to its shell, and Debian's dies without passing it on. All that shows here is a new parent. */
export function stopWithNpm(stop: () => void): void {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), 250).unref();
}
