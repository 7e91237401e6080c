// Without the "--", which PowerShell swallows, npm keeps the flags for itself and shows them only in its settings.

type Settings = Readonly<Record<string, string | undefined>>;

const namesIn = (settings: Settings): string[] =>
  Object.keys(settings).flatMap((name) =>
    settings[name] === "false" ? [] : (/^npm_config_(.+)/i.exec(name)?.[1]?.toLowerCase() ?? []),
  );

/** Also a slip such as "--dryrun", since to write would be the worse mistake. */
export const npmTookDryRun = (settings: Settings): boolean =>
  namesIn(settings).some((name) => name.startsWith("dry"));

/** The first of `flags`, other than --dry-run, that never reached us. */
export function flagTakenByNpm(flags: readonly string[], settings: Settings): string | undefined {
  // npm 11 reads "--replace" as short for a setting of its own, and the next word as that setting's value.
  if (
    flags.includes("--replace") &&
    !/^(?:npmjs|never|always|[\w-]+(?:\.[\w-]+)+(?<!\.(?:csv|tsv|xlsx?|json|txt)))$/i.test(
      settings.npm_config_replace_registry_host ?? "npmjs",
    )
  )
    return "--replace";
  const taken = namesIn(settings).map((name) => `--${name.replaceAll("_", "-")}`);
  return flags.find((flag) => flag !== "--dry-run" && taken.includes(flag.replace(/^--no-/, "--")));
}
