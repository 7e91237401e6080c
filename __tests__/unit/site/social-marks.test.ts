import { readIconShapes } from "../../../src/node/artwork/icons";
import { detectNetwork, ICON_NAMES } from "../../../src/site/social-marks";

test.each([
  ["Us", "https://www.facebook.com/example", "facebook"],
  ["Us", "https://bd.linkedin.com/company/example", "linkedin"],
  ["Us", "https://X.com/example", "twitter-x"],
  ["Facebook", "https://youtu.be/example", "youtube"],
  ["Mastodon", "https://social.example.org/@us", "mastodon"],
  ["Us", "https://box.com/example", undefined],
  ["Us", "https://facebook.com.example.org/", undefined],
  ["Facebook", "mailto:us@example.org", undefined],
])("%s at %s has the mark %s", (label, url, network) => {
  expect(detectNetwork({ label, url })).toBe(network);
});

test("every icon that content can name has shapes", () => {
  expect(ICON_NAMES.filter((name) => !/^<(path|circle|rect) /.test(readIconShapes(name)))).toEqual([]);
});
