import { expect, test } from 'vitest';
import { workToAttend } from './work-facts';

const work = (id, { completed = true, posted = false, bonusSettled = posted } = {}) => ({
  id,
  completed,
  user_completed: posted,
  target_work_bonus: completed ? { id } : null,
  flags: { made_final_bonus_choice: bonusSettled },
});
const current = work(4, { completed: false });

test('the current work is shown when nothing waits', () => {
  expect(workToAttend([current, work(3, { posted: true })])).toBe(current);
});

test('of several finished works that wait, the oldest comes first', () => {
  expect(workToAttend([current, work(3), work(2), work(1, { posted: true })]).id).toBe(2);
});

test('a posted work still waits while its bonus is undecided', () => {
  expect(workToAttend([current, work(3, { posted: true, bonusSettled: false })]).id).toBe(3);
});
