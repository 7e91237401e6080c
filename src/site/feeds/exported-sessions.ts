import type { Edition, Session, Site, Speaker } from "../../content/model";
import { isSitePath } from "../../lib/addresses/links";
import { toPlainText, type RichNode } from "../../lib/text/rich-text";
import { talkPath } from "../../lib/addresses/routes";
import type { Translate } from "../../lib/text/translate";
import { type Timed, sortSessions } from "../edition-time";
import { toPlainTitle, parseAndTypesetText } from "../maths";

export interface ExportSettings {
  site: Site;
  /** The site's address, where it is known. */
  url: string | undefined;
  /** Puts a link of the site into the language of the export. */
  localise(link: string): string;
  /** In a translation, the site's main language, in which talks are given unless they say otherwise. */
  translatedFrom?: string;
  revisedAt: Date;
  t: Translate;
}

export interface ExportedLink {
  label: string;
  url: string;
}

/** A session as calendars and other apps get it: in plain text, with whole addresses. */
export interface ExportedSession {
  session: Timed<Session>;
  /** The title, with "Cancelled:" before it if the talk is cancelled, because many apps ignore the status. */
  title: string;
  speakers: Speaker[];
  text: string;
  page: string | undefined;
  meeting: ExportedLink | undefined;
  /** The slides and the session's own links. */
  links: ExportedLink[];
  recording: ExportedLink | undefined;
}

type WholeAddress = (link: string | undefined) => string | undefined;

/** Writes each link's address after its text, where plain text would lose it. */
function spellOutLinks(node: RichNode, whole: WholeAddress): RichNode {
  if (typeof node === "string" || !node.children) return node;
  const children = node.children.map((child) => spellOutLinks(child, whole));
  const address = whole(node.href)?.replace(/^mailto:/i, "");
  const isSpelledOut = !address || toPlainText(children) === address;
  return { ...node, children: isSpelledOut ? children : [...children, ` (${address})`] };
}

/** An edition's sessions in time order, breaks included. */
export function listExportedSessions(
  edition: Edition,
  { site, url, localise, t }: ExportSettings,
): ExportedSession[] {
  const speakers = new Map(edition.speakers.map((speaker) => [speaker.id, speaker]));
  // A link within the site is dropped if the site's URL is not configured, because a calendar app could not open
  // it.
  const whole: WholeAddress = (link) =>
    link && isSitePath(link) ? url && new URL(url + localise(link)).href : link;
  function buildLink(label: string, link: string | undefined): ExportedLink | undefined {
    const address = whole(link);
    return address ? { label, url: address } : undefined;
  }

  return sortSessions(edition.schedule, edition.event).map((session) => {
    const { cancelled, isBreak } = session;
    const topic = toPlainTitle(session.topic, site);
    const joinUrl = session.joinUrl ?? (isBreak ? undefined : edition.event.joinUrl);
    return {
      session,
      title: cancelled ? t("calendar.cancelledTitle", { topic }) : topic,
      speakers: [...new Set(session.speakers)].flatMap((id) => speakers.get(id) ?? []),
      text: toPlainText(
        parseAndTypesetText(session.abstract ?? "", site).map((node) => spellOutLinks(node, whole)),
      ),
      page: isBreak ? undefined : whole(talkPath(edition.year, session.id)),
      meeting: cancelled ? undefined : buildLink(t("live.join"), joinUrl),
      links: [
        buildLink(t("session.slides"), session.slidesUrl),
        ...(session.links ?? []).map((link) => buildLink(link.label, link.url)),
      ].flatMap((link) => link ?? []),
      recording: buildLink(t("session.recording"), session.recordingUrl),
    };
  });
}
