import { networkOf, socialMark } from "../../../src/site/social-marks";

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
  expect(networkOf({ label, url })).toBe(network);
  expect(socialMark({ label, url })?.slice(0, 6)).toBe(network && "<path ");
});
