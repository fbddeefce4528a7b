import { RATING_PER_STAR } from '@brushwork/contracts/library';

/** "45 min", "2 hr" or "1 hr 10 min". */
export function spellMinutes(total: number): string {
  const hours = Math.floor(total / 60);
  const minutes = total % 60;
  if (hours === 0) return `${minutes} min`;
  return minutes === 0 ? `${hours} hr` : `${hours} hr ${minutes} min`;
}

/** A rating out of 100 as stars, to one decimal place. */
export function spellStars(rating: number): string {
  return (Math.round((rating * 10) / RATING_PER_STAR) / 10).toFixed(1);
}
