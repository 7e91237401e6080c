import { formatTimeHeading, formatTimeZoneNote } from "../../../src/site/edition-time";
import { createLocale } from "../../../src/site/locale";

const { t } = createLocale();

test.each([
  [
    { timeZone: "Asia/Dhaka", timeZoneLabel: "BD", timeZoneName: "Bangladesh time" },
    "BD Time",
    "Bangladesh time (UTC+6)",
  ],
  [{ timeZone: "Asia/Dhaka", timeZoneLabel: "BD Time" }, "BD Time", "Dhaka time (UTC+6)"],
  [{ timeZone: "US/Eastern" }, "Eastern Time", "Eastern time (UTC−4)"],
  [{ timeZone: "Etc/GMT-3" }, "Congress Time", "Congress time (UTC+3)"],
])("the labels of %j", (zone, heading, note) => {
  const event = { name: "Congress", days: ["2025-08-30"], ...zone };
  expect([formatTimeHeading(event, t), formatTimeZoneNote(event, [], t)]).toEqual([heading, note]);
});
