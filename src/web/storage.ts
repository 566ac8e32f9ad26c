// A browser that blocks storage throws. The page then plays on, and only forgets its seat at a reload.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`hangwheel.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`hangwheel.${key}`, value);
  } catch {}
}
