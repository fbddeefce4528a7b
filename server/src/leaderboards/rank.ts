import type { LeaderboardRow } from '@brushwork/contracts/api/leaderboards';

/** Orders a board that is short enough for memory. Ties share a rank, then go by name and id. */
export function ranked(rows: readonly Omit<LeaderboardRow, 'rank'>[]): LeaderboardRow[] {
  const sorted = rows.toSorted(
    (a, b) => b.score - a.score || a.name.localeCompare(b.name, 'en') || a.id - b.id,
  );
  let rank = 0;
  return sorted.map((row, index) => {
    if (row.score !== sorted[index - 1]?.score) rank = index + 1;
    return { ...row, rank };
  });
}
