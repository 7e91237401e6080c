import { type PlainObject, isPlainObject } from "../types";

const SITE = "https://openreview.net";

/** The second version of the API wraps each value of a note's content in an object. */
function contentOf(note: unknown): PlainObject {
  const content = Object.entries(isPlainObject(note) && isPlainObject(note.content) ? note.content : {});
  return Object.fromEntries(content.map(([key, part]) => [key, isPlainObject(part) ? part.value : part]));
}

/** An accepted paper has the venue's own id as its "venueid", and any other an id that ends in its state. */
function decisionOf(note: PlainObject, { decision, venueid, venue }: PlainObject): unknown {
  const [, state] = /(Rejected|Withdrawn)\w*$/.exec(String(venueid)) ?? [];
  if (state || (venueid && venueid === note.domain)) return state ?? "Accepted";
  const replies = isPlainObject(note.details)
    ? [note.details.replies, note.details.directReplies].flat()
    : [];
  const replied = replies.map((reply) => contentOf(reply).decision).find(Boolean);
  return (
    decision ??
    replied ??
    (/\/\w*Submission$/.test(String(venueid)) ? "Under review" : (venue ?? "Not stated"))
  );
}

/** OpenReview's notes as plain records. Any other JSON stays as it is. */
export function unwrapOpenReview(json: unknown): unknown {
  const notes: unknown = isPlainObject(json) ? json.notes : json;
  if (
    !Array.isArray(notes) ||
    !notes.some((note) => isPlainObject(note) && note.forum && isPlainObject(note.content))
  )
    return json;
  return notes.filter(isPlainObject).flatMap((note) => {
    const { pdf, venue, venueid, ...content } = contentOf(note);
    const file = typeof pdf === "string" ? pdf.replace(/^\//, `${SITE}/`) : undefined;
    const [url, decision] = [`${SITE}/forum?id=${String(note.forum)}`, decisionOf(note, contentOf(note))];
    return note.replyto || note.ddate ? [] : { number: note.number, ...content, url, PDF: file, decision };
  });
}
