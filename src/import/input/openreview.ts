import { type Fields, isFields } from "../store/json-values";

const SITE = "https://openreview.net";

/** The second version of the API wraps each value of a note's content in an object. */
function contentOf(note: unknown): Fields {
  const content = Object.entries(isFields(note) && isFields(note.content) ? note.content : {});
  return Object.fromEntries(content.map(([key, part]) => [key, isFields(part) ? part.value : part]));
}

/** An accepted paper has the venue's own id as its "venueid", and any other an id that ends in its state. */
function decisionOf(note: Fields, { decision, venueid, venue }: Fields): unknown {
  const [, state] = /(Rejected|Withdrawn)\w*$/.exec(String(venueid)) ?? [];
  if (state || (venueid && venueid === note.domain)) return state ?? "Accepted";
  const replies = isFields(note.details) ? [note.details.replies, note.details.directReplies].flat() : [];
  const replied = replies.map((reply) => contentOf(reply).decision).find(Boolean);
  return (
    decision ??
    replied ??
    (/\/\w*Submission$/.test(String(venueid)) ? "Under review" : (venue ?? "Not stated"))
  );
}

/** OpenReview's notes as plain records. Any other JSON stays as it is. */
export function withoutOpenReview(json: unknown): unknown {
  const notes: unknown = isFields(json) ? json.notes : json;
  if (!Array.isArray(notes) || !notes.some((note) => isFields(note) && note.forum && isFields(note.content)))
    return json;
  return notes.filter(isFields).flatMap((note) => {
    const { pdf, venue, venueid, ...content } = contentOf(note);
    const file = typeof pdf === "string" ? pdf.replace(/^\//, `${SITE}/`) : undefined;
    const [url, decision] = [`${SITE}/forum?id=${String(note.forum)}`, decisionOf(note, contentOf(note))];
    return note.replyto || note.ddate ? [] : { number: note.number, ...content, url, PDF: file, decision };
  });
}
