import { expect, test } from "@jest/globals";
import { parseVideoLink } from "../../../src/lib/media/video";

const YOUTUBE = "https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1&start=";

test.each([
  ["https://www.youtube.com/watch?list=x&v=abcdefghijk", `${YOUTUBE}0`],
  ["https://youtu.be/abcdefghijk?si=x&t=1h2m3s", `${YOUTUBE}3723`],
  ["https://m.youtube.com/live/abcdefghijk?t=90", `${YOUTUBE}90`],
  ["https://vimeo.com/123/abc#t=5s", "https://player.vimeo.com/video/123?autoplay=1&dnt=1&h=abc#t=5s"],
  [
    "https://www.youtube.com/channel/UCab/live",
    "https://www.youtube-nocookie.com/embed/live_stream?autoplay=1&channel=UCab",
  ],
  [
    "https://www.youtube.com/embed/live_stream?channel=UCab",
    "https://www.youtube-nocookie.com/embed/live_stream?autoplay=1&channel=UCab",
  ],
  [
    "https://www.youtube.com/playlist?list=x",
    "https://www.youtube-nocookie.com/embed/videoseries?autoplay=1&list=x",
  ],
  ["https://vimeo.com/event/123", "https://vimeo.com/event/123/embed?autoplay=1&dnt=1"],
  ["https://www.twitch.tv/congress", "https://player.twitch.tv/?channel=congress&parent="],
  ["https://player.twitch.tv/?video=12&parent=old.example.org", "https://player.twitch.tv/?video=12&parent="],
  ["https://example.org/talk.mp4?key=1", "https://example.org/talk.mp4?key=1"],
  ["/2030/files/talk.webm", "/2030/files/talk.webm"],
])("%s plays from %s", (link, src) => {
  expect(parseVideoLink(link)?.src).toBe(src);
});

test.each([
  "https://www.youtube.com/@channel",
  "https://www.twitch.tv/directory/all",
  "https://youtube.com.example.org/watch?v=abcdefghijk",
  "https://vimeo.com/showcase/1",
  "https://www.dropbox.com/s/x/talk.mp4?dl=0",
  "http://example.org/talk.mp4",
  "https://example.org/recording",
])("%s stays a link", (link) => {
  expect(parseVideoLink(link)).toBeUndefined();
});
