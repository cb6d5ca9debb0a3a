// Games and replies are kept for the life of the tab. A browser may forbid storage or run out of
// it, and they then last until the page is loaded again.

const kept = new Map<string, string>();

export function keep(key: string, text: string) {
  kept.set(key, text);
  try {
    sessionStorage.setItem(`hanoi ${key}`, text);
  } catch {
    // It is still in the map.
  }
}

export function recall(key: string) {
  try {
    return kept.get(key) ?? sessionStorage.getItem(`hanoi ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}
