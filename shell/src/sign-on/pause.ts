const KEY = 'brushwork.logged-out';

/**
 * Someone who has logged out may still be known to their provider, who would send them straight
 * back in. So this tab then waits for a press. A browser that refuses storage always does.
 */
export function setSignOnPaused(isPaused: boolean): void {
  try {
    if (isPaused) sessionStorage.setItem(KEY, 'yes');
    else sessionStorage.removeItem(KEY);
  } catch {
    // `isSignOnPaused` meets the same refusal.
  }
}

export function isSignOnPaused(): boolean {
  try {
    return sessionStorage.getItem(KEY) !== null;
  } catch {
    return true;
  }
}
