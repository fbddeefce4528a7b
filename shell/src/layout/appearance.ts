import { selectChoice } from '../consent/choices';
import { selectSession } from '../session/session-slice';
import { follow } from '../state/store';

/** Keeps the promotion's accent and the visitor's contrast on `<html>`, where the tokens read them. */
export function followAppearance(): void {
  const html = document.documentElement;
  follow(selectSession, ({ promotion }) => {
    html.style.setProperty('--accent', promotion?.accent_color ?? null);
  });
  follow(
    (state) => selectChoice(state, 'show_high_contrast'),
    (isHigh) => html.setAttribute('data-contrast', isHigh ? 'high' : 'normal'),
  );
}
