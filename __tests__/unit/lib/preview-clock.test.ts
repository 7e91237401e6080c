import { readPreviewMoment } from "../../../src/lib/time/preview-clock";

test.each([
  ["2025-08-30T10:15", "Asia/Dhaka", "2025-08-30T04:15Z"],
  ["2025-08-30", "Asia/Dhaka", "2025-08-29T18:00Z"],
  ["2025-08-30T10:15Z", "Asia/Dhaka", "2025-08-30T10:15Z"],
  ["2025-08-30T10:15 02:00", "Asia/Dhaka", "2025-08-30T08:15Z"],
  ["2025-10-26T10:00", "Europe/Berlin", "2025-10-26T09:00Z"],
])("a preview of %s in %s is %s", (text, zone, instant) => {
  expect(readPreviewMoment(text, zone)).toBe(Date.parse(instant));
});

test.each(["", "soon", "2025-13-40T10:15"])("%p previews nothing", (text) => {
  expect(readPreviewMoment(text, "UTC")).toBeUndefined();
});
