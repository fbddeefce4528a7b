import { SMALLEST_GROUP } from '@brushwork/contracts/dashboard';

/*
 * A minimum size for each figure is not enough: six people in all, less the five in one region, is
 * one person. So people are dealt into fixed groups of five or more, from the bottom of the location
 * tree up, and every figure is a sum of whole groups. So is every difference between figures.
 */

/** Private answers, added up over the people of one location. */
export interface Tally {
  location_id: number | null;
  people: number;
}

export interface Branch {
  /** Null is the whole promotion, and the place of people who have no location. */
  id: number | null;
  locations: readonly Branch[];
}

export const sumOf = <Row>(rows: readonly Row[], read: (row: Row) => number): number =>
  rows.reduce((sum, row) => sum + read(row), 0);

/** The tallies that a branch's figure may include. Up to four people are left to the level above. */
export function reportable<Row extends Tally>(top: Branch, tallies: readonly Row[]): Row[] {
  const byLocation = new Map(tallies.map((tally) => [tally.location_id, tally]));
  const grouped: Row[] = [];

  function leftOverIn({ id, locations }: Branch): Row[] {
    const own = byLocation.get(id);
    const waiting = [...(own ? [own] : []), ...locations.flatMap(leftOverIn)];
    if (sumOf(waiting, ({ people }) => people) < SMALLEST_GROUP) return waiting;
    grouped.push(...waiting);
    return [];
  }

  leftOverIn(top);
  return grouped;
}
