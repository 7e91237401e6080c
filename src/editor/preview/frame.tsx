import { type ReactElement, useEffect, useRef, useState } from "react";
import { findFileByAddress } from "../photos/addresses";
import { type Clicked, keepLetters } from "./find-field";

/** Updates the DOM of `node` to match `wanted`, and returns the first element that changed. */
function patch(node: Element, wanted: Element): Element | undefined {
  for (const { name } of [...node.attributes]) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  const [old, children] = [[...node.childNodes], [...wanted.childNodes]];
  let changed: Element | undefined;
  children.forEach((child, at) => {
    const own = old[at];
    if (own?.isEqualNode(child)) return;
    const isElement = child.nodeType === Node.ELEMENT_NODE;
    let inner: Element | undefined = isElement ? (child as Element) : node;
    if (isElement && own?.nodeName === child.nodeName) inner = patch(own as Element, child as Element);
    else if (own) own.replaceWith(child);
    else node.append(child);
    if (inner?.closest("body")) changed ??= inner;
  });
  for (const extra of old.slice(children.length)) extra.remove();
  return changed;
}

/** Scrolls the frame alone, where `scrollIntoView` would move the editor around it too. */
function reveal(view: Window, element: Element): void {
  const { top, bottom, height } = element.getBoundingClientRect();
  if (height > 0 && (bottom < 0 || top > view.innerHeight * 0.9))
    view.scrollTo({ top: view.scrollY + top - view.innerHeight / 3, behavior: "instant" });
}

/** Finds the first visible element whose text starts with `typed`, ignoring Markdown marks. */
function findElementByText(page: Document, typed: string): Element | undefined {
  const wanted = keepLetters(typed).slice(0, 24);
  if (wanted.length < 4) return undefined;
  return [...page.querySelectorAll("body :is(h1, h2, h3, h4, p, li, a, td, th)")].find(
    (element) => keepLetters(element.textContent).startsWith(wanted) && element.getClientRects().length > 0,
  );
}

function describeClicked(element: Element): Clicked {
  if (element.localName === "img") return { picture: findFileByAddress((element as HTMLImageElement).src) };
  // A paragraph with a link in it is not stored in one piece, so only its longest run of plain text is looked up.
  const runs = [...element.childNodes].flatMap((node) =>
    node.nodeType === Node.TEXT_NODE ? (node.textContent ?? "") : [],
  );
  const [text] = runs.sort((a, b) => b.length - a.length);
  return { text, isTime: element.closest("time") !== null || /\d/.test(text ?? "") };
}

interface Props {
  html: string;
  /** The page's address. If it changes, the frame scrolls to the top; otherwise it scrolls to the edited part. */
  path: string;
  /** The text that is being edited. The frame goes to it, if the page has it. */
  subject?: string;
  /** The width of the screen that the page is laid out for. It is scaled down to fit. */
  width: number;
  /** Returns false if the link leads to no page of the site. */
  onLink(path: string): boolean;
  onPick(clicked: Clicked): void;
}

/** A page of the site. No script runs in the frame, so nothing in the content can reach the editor or its token. */
export function Frame({ html, path, subject = "", width, onLink, onPick }: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const shownPath = useRef("");
  const [view, setView] = useState<Window | null>(null);
  const [room, setRoom] = useState({ width, height: 0 });

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!view) return;
    const page = new DOMParser().parseFromString(html, "text/html");
    // Safari fires no click events in a frame without scripts. So links target a new tab, which the sandbox blocks.
    page.head.append(Object.assign(page.createElement("base"), { target: "_blank" }));
    const changed = patch(view.document.documentElement, page.documentElement);
    if (shownPath.current !== path) view.scrollTo({ top: 0, behavior: "instant" });
    else if (changed) reveal(view, changed);
    shownPath.current = path;
  }, [view, html, path]);

  const hasRoom = room.height > 0;
  useEffect(() => {
    const element = view && hasRoom && findElementByText(view.document, subject);
    if (element) reveal(view, element);
  }, [view, path, subject, width, hasRoom]);

  useEffect(() => {
    function onClick(event: MouseEvent): void {
      const element = event.target as Element;
      const address = element.closest("a")?.getAttribute("href");
      if (address) event.preventDefault();
      const target = address?.startsWith("#") && view?.document.getElementById(address.slice(1));
      if (view && target && !/^#day\d/.test(address ?? "")) reveal(view, target);
      else if (!(address && onLink(address)) && !element.closest("summary")) onPick(describeClicked(element));
    }
    view?.addEventListener("click", onClick);
    return () => view?.removeEventListener("click", onClick);
  }, [view, onLink, onPick]);

  const scale = Math.min(room.width / width, 1);
  return (
    <div className="frame" ref={box}>
      <iframe
        title="The page as visitors will see it"
        sandbox="allow-same-origin"
        srcDoc="<!DOCTYPE html>"
        style={{
          width,
          height: room.height / scale || 0,
          transform: `scale(${scale})`,
          left: (room.width - width * scale) / 2,
        }}
        onLoad={({ currentTarget }) => setView(currentTarget.contentWindow)}
      />
    </div>
  );
}
