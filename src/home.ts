/** The package's root folder. This file is one level below it, both as source and when built. */
export function packageHome(): URL {
  return new URL('../', import.meta.url);
}
