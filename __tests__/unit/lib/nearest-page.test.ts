import { findNearestPage } from "../../../src/lib/search/near-miss";

const PAGES = [
  "/",
  "/schedule/",
  "/speakers/",
  "/calls/",
  "/calls/papers/",
  "/2030/papers/",
  "/2029/",
  "/2028/",
  "/2028/schedule/",
];

test.each([
  ["/shedule", "/schedule/"],
  ["/Schedule.html", "/schedule/"],
  ["/calls/posters/index.html", "/calls/"],
  ["/call/paper", "/calls/papers/"],
  ["/2030/talks/dropped/", "/schedule/"],
  ["/2030/speakers/withdrawn/", "/speakers/"],
  ["/2030/papers/12/", "/2030/papers/"],
  ["/2029/talks/dropped/", "/2029/"],
  ["/2028/talks/dropped/", "/2028/schedule/"],
  ["/2027/", undefined],
  ["/no/such/page/", undefined],
])("the nearest page to %s is %s", (address, nearest) => {
  expect(findNearestPage(address, PAGES)).toBe(nearest);
});
