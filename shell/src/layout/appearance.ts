import { selectSession } from '../session/session-slice';
import { follow } from '../state/store';

/** Keeps the promotion's accent and the user's contrast on `<html>`, where the tokens read them. */
export function followAppearance(): void {
  const html = document.documentElement;
  follow(selectSession, ({ promotion, user }) => {
    html.style.setProperty('--accent', promotion?.accent_color ?? null);
    html.dataset.contrast = user?.flags.show_high_contrast ? 'high' : 'normal';
  });
}
