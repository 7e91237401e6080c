import path from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function usualPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === "win32") {
    const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(
      (root) => root !== undefined,
    );
    return ["Google\\Chrome", "Chromium"].flatMap((product) =>
      roots.map((root) => path.win32.join(root, product, "Application", "chrome.exe")),
    );
  }
  if (platform === "darwin") {
    return ["Google Chrome", "Chromium"].flatMap((product) =>
      ["/", env.HOME ?? "/"].map((root) =>
        path.posix.join(root, "Applications", `${product}.app`, "Contents", "MacOS", product),
      ),
    );
  }
  return [
    ...COMMANDS.map((command) => `/usr/bin/${command}`),
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
  ];
}

/** Where an installed Chromium or Chrome may be: on PATH first, then where each system's installers put it. */
export function browserPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  const [paths, extension] = platform === "win32" ? [path.win32, ".exe"] : [path.posix, ""];
  const folders = (env.PATH ?? "").split(paths.delimiter).filter(Boolean);
  const onPath = folders.flatMap((folder) =>
    COMMANDS.map((command) => paths.join(folder, command + extension)),
  );
  return [...onPath, ...usualPlaces(platform, env)];
}
