import { LIBRARY_LIMITS } from '@brushwork/contracts/library';

/** Text cut at a word to fit a card, with an ellipsis if anything was left out. */
export function summarise(text: string): string {
  const characters = [...text];
  if (characters.length <= LIBRARY_LIMITS.summaryLength) return text;
  const fitting = characters.slice(0, LIBRARY_LIMITS.summaryLength - 1).join('');
  const lastSpace = fitting.lastIndexOf(' ');
  return `${lastSpace > 0 ? fitting.slice(0, lastSpace) : fitting}…`;
}
