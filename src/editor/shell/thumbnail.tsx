import { type ReactElement, useEffect, useState } from "react";
import { redraw } from "../photos/redraw";
import type { ContentStore } from "../save/content-store";

const SIDE = 360;

async function addressOf(store: ContentStore, path: string): Promise<string | undefined> {
  const bytes = (await store.bytes(path)) as BlobPart | undefined;
  if (!bytes) return undefined;
  const picture = /\.svg$/i.test(path)
    ? new Blob([bytes], { type: "image/svg+xml" })
    : await redraw(new Blob([bytes]), SIDE);
  if (!picture) return undefined;
  // Opened in a tab, an SVG at a blob: address would run its scripts as the editor. At a data: address it cannot.
  const reader = new FileReader();
  reader.readAsDataURL(picture);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return reader.result as string;
}

export function Thumbnail({ store, path }: { store: ContentStore; path: string }): ReactElement {
  const [shown, setShown] = useState<{ address?: string }>();
  useEffect(() => {
    addressOf(store, path).then(
      (address) => setShown({ address }),
      () => setShown({}),
    );
  }, [store, path]);
  return (
    <div className="thumbnail">
      {shown?.address ? (
        <img src={shown.address} alt="" />
      ) : (
        shown && <span className="quiet">Cannot be shown</span>
      )}
    </div>
  );
}
