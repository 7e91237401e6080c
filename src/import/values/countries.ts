const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

let countries: Set<string | undefined> | undefined;

export function isCountry(text: string): boolean {
  if (!countries) {
    const names = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
    const known = LETTERS.flatMap((first) => LETTERS.map((second) => names.of(first + second)));
    countries = new Set([...known, "USA", "US", "UK", "UAE", "Turkey", "Korea", "Hong Kong"]);
  }
  return countries.has(text);
}
