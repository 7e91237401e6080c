import { withPrefix } from "gatsby";
import { type ReactElement, useMemo } from "react";
import { encode } from "uqr";
import { neverChanges, useBrowserValue } from "../../hooks/use-browser-value";
import { useLayoutData } from "../layout/layout-data";
import { useWords } from "../layout/use-words";

/** Leads a phone to a page of this site. A site that does not know its own address takes the browser's. */
export function QrCode({ path }: { path: string }): ReactElement | null {
  const t = useWords();
  const { url } = useLayoutData().build;
  const here = useBrowserValue(neverChanges, () => location.origin + withPrefix("/").slice(0, -1));
  const address = (url ?? here)?.concat(encodeURI(path));
  const code = useMemo(() => (address ? encode(address, { ecc: "M", border: 4 }) : undefined), [address]);
  if (!code) return null;
  const squares = code.data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      role="img"
      aria-label={t("rooms.code")}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
