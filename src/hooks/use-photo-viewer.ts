import { useEffect, useState } from "react";

interface PhotoViewer {
  /** The photo that is open. */
  index?: number;
  show(index: number): void;
  close(): void;
}

const indexInHistory = (): number | undefined => (history.state as { photo?: number } | null)?.photo;

/** The open viewer has one entry in the history, so Back closes it, and Forward or a reload opens it again. */
export function usePhotoViewer(): PhotoViewer {
  const [index, setIndex] = useState<number>();

  useEffect(() => {
    const follow = (): void => setIndex(indexInHistory());
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function show(photo: number): void {
    history[indexInHistory() === undefined ? "pushState" : "replaceState"]({ photo }, "");
    setIndex(photo);
  }
  return {
    index,
    show,
    close() {
      if (indexInHistory() !== undefined) history.back();
    },
  };
}
