import type { Promotion } from './api/promotions';

type PointLabels = Pick<Promotion, 'point_label' | 'point_label_plural'>;

/** The promotion's own word for this many points, as it reads inside a sentence. */
export function pointsWord(count: number, labels: PointLabels): string {
  const label = count === 1 ? labels.point_label : labels.point_label_plural;
  // "Points" loses its capital; "XP" and "WellBucks" are names, and keep theirs.
  return /^.\P{Lu}*$/u.test(label) ? label.toLowerCase() : label;
}

/** "10 points", or with a kind, "5 quiz points". */
export function pointsText(count: number, labels: PointLabels, kind?: string): string {
  return [count.toLocaleString('en-US'), kind, pointsWord(count, labels)].filter(Boolean).join(' ');
}
