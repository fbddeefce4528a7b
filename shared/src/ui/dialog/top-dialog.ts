/** Dialogs come from separate builds, so they announce themselves on the document. */
const DIALOGS_CHANGED = 'brushwork:dialogs-changed';

export function announceDialogChange(): void {
  document.dispatchEvent(new Event(DIALOGS_CHANGED));
}

export function watchDialogs(listener: () => void): () => void {
  document.addEventListener(DIALOGS_CHANGED, listener);
  return () => document.removeEventListener(DIALOGS_CHANGED, listener);
}

/** The modal dialog in front, outside which nothing can be clicked or is read aloud. */
export function topDialog(): Element | null {
  return [...document.querySelectorAll('dialog:modal')].at(-1) ?? null;
}
