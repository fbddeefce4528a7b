import { expect, test } from 'vitest';
import { tabsFor } from './tabs';

const ALL_ON = { is_teams_enabled: true, is_eligibility_displayed: true, is_launchpad: false };
const hiddenFrom = (role, flags = {}) => {
  const shown = tabsFor(role, { flags: { ...ALL_ON, ...flags } }).map(({ label }) => label);
  return tabsFor('Master', { flags: ALL_ON })
    .map(({ label }) => label)
    .filter((label) => !shown.includes(label));
};

test.each([
  ['Coordinator', {}, []],
  ['Coordinator', { is_teams_enabled: false }, ['Teams']],
  ['Coordinator', { is_eligibility_displayed: false }, ['Eligibility']],
  ['Coordinator', { is_launchpad: true }, ['Promotional Tools']],
  ['Location Coordinator', {}, ['Eligibility']],
  ['Reseller', {}, ['Flagged Posts']],
])('a %s with %o goes without %o', (role, flags, hidden) => {
  expect(hiddenFrom(role, flags)).toEqual(hidden);
});

test.each(['Reseller', 'Super Coordinator'])('a %s has only Reports on a launchpad', (role) => {
  expect(tabsFor(role, { flags: { ...ALL_ON, is_launchpad: true } })).toEqual([
    { label: 'Reports', path: 'reports' },
  ]);
});
