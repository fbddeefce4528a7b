import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportable, sumOf } from './groups';

const peopleIn = (tallies) => sumOf(tallies, ({ people }) => people);

test('one person outside a region is not given away by the total', () => {
  const east = { id: 1, locations: [] };
  const all = { id: null, locations: [east, { id: 2, locations: [] }] };
  const tallies = (west) => [
    { location_id: 1, people: 5 },
    { location_id: 2, people: west },
  ];
  expect(peopleIn(reportable(east, tallies(1)))).toBe(5);
  expect(peopleIn(reportable(all, tallies(1)))).toBe(5);
  expect(peopleIn(reportable(all, tallies(5)))).toBe(10);
});

test('people whom no choice of location tells apart are never fewer than five', () => {
  const places = fc.array(fc.record({ parent: fc.nat(), people: fc.nat(7) }), { maxLength: 14 });
  fc.assert(
    fc.property(places, fc.nat(7), (shape, unplaced) => {
      const branches = [{ id: null, locations: [] }];
      const tallies = [{ location_id: null, people: unplaced }];
      for (const [index, { parent, people }] of shape.entries()) {
        const branch = { id: index + 1, locations: [] };
        branches[parent % branches.length].locations.push(branch);
        branches.push(branch);
        tallies.push({ location_id: branch.id, people });
      }
      const views = branches.map((branch) => reportable(branch, tallies));

      // Adding and subtracting figures can't separate people who are in exactly the same ones.
      const alike = new Map();
      for (const tally of views.flat()) {
        const key = views.map((view) => view.includes(tally)).join();
        alike.set(key, (alike.get(key) ?? new Set()).add(tally));
      }
      for (const group of alike.values()) expect(peopleIn([...group])).toBeGreaterThanOrEqual(5);
      expect(peopleIn(tallies) - peopleIn(views[0])).toBeLessThan(5);
    }),
    { seed: 5 },
  );
});
