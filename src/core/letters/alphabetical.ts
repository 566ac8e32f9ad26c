export function alphabetical(keys: readonly string[], lang: string | undefined): string[] {
  try {
    return keys.toSorted(new Intl.Collator(lang).compare);
  } catch {
    // The game takes tags that Intl does not.
    return keys.toSorted();
  }
}
