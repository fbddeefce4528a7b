import { expect, test } from 'vitest';
import { bottomAction } from './bottom-action';

const readyToLog = {
  isQuizPending: false,
  hasPromotionEnded: false,
  isDayLocked: false,
  isLogged: false,
  isDayFull: false,
  isOnList: true,
  hasWork: true,
};
const unanswered = { isQuizPending: true, isOnList: false };

test.each([
  ['log', 'all is ready', {}],
  ['quiz', 'a quiz is pending, even on a locked day', { ...unanswered, isDayLocked: true }],
  ['locked', 'the day is locked, even if it is logged', { isDayLocked: true, isLogged: true }],
  ['edit', 'it is logged on a full day', { isLogged: true, isDayFull: true }],
  ['edit', 'it is logged and then taken off the list', { isLogged: true, isOnList: false }],
  ['blocked', 'the day is full, even with no picture', { isDayFull: true, hasWork: false }],
  ['paint', 'there is no picture', { hasWork: false }],
  ['none', 'it is not on the list', { isOnList: false }],
  ['none', 'its quiz has closed', { ...unanswered, hasPromotionEnded: true, hasWork: false }],
])('the action is %s when %s', (action, _, facts) => {
  expect(bottomAction({ ...readyToLog, ...facts })).toBe(action);
});
