import { isWebAddress } from "../lib/addresses/links";
import { LIBRARY_ICONS } from "../content/model/home";

/** The hosts of each network, by the name of its mark in bootstrap-icons. */
const HOSTS: Record<string, string[]> = {
  bluesky: ["bsky.app"],
  discord: ["discord.com", "discord.gg"],
  facebook: ["facebook.com", "fb.com", "fb.me", "fb.watch"],
  github: ["github.com"],
  gitlab: ["gitlab.com"],
  instagram: ["instagram.com", "instagr.am"],
  line: ["line.me", "lin.ee"],
  linkedin: ["linkedin.com", "lnkd.in"],
  mastodon: ["mastodon.social", "mastodon.online", "mastodon.acm.org", "fosstodon.org", "sigmoid.social"],
  medium: ["medium.com"],
  messenger: ["messenger.com", "m.me"],
  pinterest: ["pinterest.com"],
  reddit: ["reddit.com"],
  signal: ["signal.group", "signal.me"],
  "sina-weibo": ["weibo.com", "weibo.cn"],
  slack: ["slack.com"],
  snapchat: ["snapchat.com"],
  spotify: ["spotify.com"],
  substack: ["substack.com"],
  telegram: ["t.me", "telegram.me", "telegram.org"],
  threads: ["threads.net", "threads.com"],
  tiktok: ["tiktok.com"],
  twitch: ["twitch.tv"],
  "twitter-x": ["x.com", "twitter.com"],
  vimeo: ["vimeo.com"],
  wechat: ["weixin.qq.com", "wechat.com"],
  whatsapp: ["whatsapp.com", "wa.me"],
  youtube: ["youtube.com", "youtu.be"],
};

const NETWORKS = Object.keys(HOSTS);

export interface SocialLink {
  label: string;
  url: string;
}

/** The network that a link leads to. Its label decides where the address cannot: a short link, or any Mastodon host. */
export function detectNetwork({ label, url }: SocialLink): string | undefined {
  if (!isWebAddress(url)) return undefined;
  const host = `.${new URL(url).hostname}`;
  return (
    NETWORKS.find((name) => HOSTS[name]?.some((known) => host.endsWith(`.${known}`))) ??
    NETWORKS.find((name) => name.split("-").includes(label.toLowerCase()))
  );
}

/** The icons of the package bootstrap-icons that content can bring onto a page. */
export const ICON_NAMES: readonly string[] = [...NETWORKS, ...LIBRARY_ICONS];
