import { expect, test } from 'vitest';
import {
  ADDITION_ADVICE,
  currentContract,
  namesOnlyIn,
  REMOVAL_ADVICE,
  recordedContract,
} from './host-contract';

const current = currentContract();
const recorded = recordedContract();

test('nothing has left the host contract', () => {
  expect(namesOnlyIn(recorded, current), REMOVAL_ADVICE).toEqual([]);
});

test('every addition to the host contract is recorded', () => {
  expect(namesOnlyIn(current, recorded), ADDITION_ADVICE).toEqual([]);
  expect(recorded.version, 'Run `npm run snapshot -w shared`.').toBe(current.version);
});
