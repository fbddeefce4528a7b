import { expect, test } from 'vitest';
import { completeAddress, isLinkAddress } from './link-address';

test.each([
  [' example.com/help ', 'https://example.com/help'],
  ['ann@example.com', 'mailto:ann@example.com'],
  ['/support/contact', '/support/contact'],
  ['tel:5550100', 'tel:5550100'],
])('%s links to %s', (typed, address) => {
  expect(completeAddress(typed)).toBe(address);
  expect(isLinkAddress(address)).toBe(true);
});

test.each(['javascript:alert(1)', '//example.com', 'two words', ''])('"%s" is no link', (typed) => {
  expect(isLinkAddress(completeAddress(typed))).toBe(false);
});
