const KEY = 'brushwork:email';

/** Keeps an address for this tab's next form. A browser that allows no storage just forgets it. */
export function rememberEmail(email: string): void {
  try {
    sessionStorage.setItem(KEY, email);
  } catch {}
}

export function knownEmail(): string {
  try {
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}
