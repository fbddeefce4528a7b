import { expect, test } from 'vitest';
import { joinQueue, whoseTurn } from './turns';

test('one guide speaks at a time, whatever the order in which they arrive', () => {
  const dismissHint = joinQueue('previous_art');
  const dismissWelcome = joinQueue('home_started');
  const dismissStyles = joinQueue('new_styles');
  const heard = [dismissWelcome, dismissStyles, dismissHint].map((dismiss) => {
    const speaker = whoseTurn();
    dismiss();
    return speaker;
  });
  expect(heard).toEqual(['home_started', 'new_styles', 'previous_art']);
  expect(whoseTurn()).toBeUndefined();
});
