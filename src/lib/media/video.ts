const YOUTUBE = "https://www.youtube-nocookie.com";
const TWITCH = "https://player.twitch.tv";
const VIMEO = "https://player.vimeo.com";

export interface VideoSource {
  /** A host's player for an <iframe>, or a file for a <video>. */
  kind: "frame" | "file";
  src: string;
  /** The name of the video's host, such as "YouTube". It is empty for a file of this site. */
  host: string;
}

/** A start time, written "90" or "1m30s", in seconds. */
function parseSeconds(time: string | null): number {
  const [, hours = 0, minutes = 0, rest = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time ?? "") ?? [];
  return +hours * 3600 + +minutes * 60 + +rest;
}

/**
 * Works out how to embed a video link. Returns undefined if the link is not a video, or its host has no known
 * player.
 */
export function parseVideoLink(link: string): VideoSource | undefined {
  const [, host = "", path = "", query = "", hash = ""] =
    /^(?:https?:\/\/(?:www\.|m\.|player\.)?([^/?#]+))?(\/[^?#]*)\??([^#]*)#?(.*)/i.exec(link) ?? [];
  const params = new URLSearchParams(`${query}&${hash}`);
  const start = parseSeconds(params.get("t") ?? params.get("start"));
  if (/^(youtu\.be|youtube(-nocookie)?\.com)$/i.test(host)) {
    const idPath =
      path === "/watch" ? `/embed/${params.get("v")}` : /\.be$/i.test(host) ? `/embed${path}` : path;
    const id = /^\/(?:embed|live|shorts)\/(?!videoseries|live_stream)([\w-]{11})\/?$/.exec(idPath)?.[1];
    const channel =
      /^\/channel\/([\w-]+)\/live\/?$/.exec(path)?.[1] ??
      (path === "/embed/live_stream" && params.get("channel"));
    const list = /^\/(playlist|embed\/videoseries)$/.test(path) && params.get("list");
    const player = id
      ? `${id}?autoplay=1&start=${start}`
      : channel
        ? `live_stream?autoplay=1&channel=${encodeURIComponent(channel)}`
        : list && `videoseries?autoplay=1&list=${encodeURIComponent(list)}`;
    if (player) return { kind: "frame", src: `${YOUTUBE}/embed/${player}`, host: "YouTube" };
  } else if (/^twitch\.tv$/i.test(host)) {
    const [, video = params.get("video"), channel = params.get("channel")] =
      /^\/(?:videos\/(\d+)|(\w+))?\/?$/.exec(path) ?? [];
    const shown = video
      ? `video=${encodeURIComponent(video)}`
      : channel && `channel=${encodeURIComponent(channel)}`;
    // The script that starts the player completes this address with the site's own host.
    if (shown) return { kind: "frame", src: `${TWITCH}/?${shown}&parent=`, host: "Twitch" };
  } else if (/^vimeo\.com$/i.test(host)) {
    const [, event, eventKey] =
      /^\/event\/(\d+)(?:\/embed)?(?:\/([\da-f]+))?(?:\/interaction)?\/?$/.exec(path) ?? [];
    if (event)
      return {
        kind: "frame",
        src: `https://vimeo.com/event/${event}/embed${eventKey ? `/${eventKey}` : ""}?autoplay=1&dnt=1`,
        host: "Vimeo",
      };
    // An unlisted video has a key after its number.
    const [, id, key = params.get("h")] = /^(?:\/video)?\/(\d+)(?:\/(\w+))?\/?$/.exec(path) ?? [];
    const unlisted = key ? `&h=${encodeURIComponent(key)}` : "";
    if (id)
      return {
        kind: "frame",
        src: `${VIMEO}/video/${id}?autoplay=1&dnt=1${unlisted}#t=${start}s`,
        host: "Vimeo",
      };
  } else if (/\.(mp4|m4v|webm)$/i.test(path) && !/^http:|[?&]dl=0|\/blob\/|\/wiki\//i.test(link)) {
    // On Dropbox, GitHub and Wikimedia, a URL that ends in ".mp4" may be a web page about the file, so those are
    // excluded.
    return { kind: "file", src: link, host };
  }
  return undefined;
}
