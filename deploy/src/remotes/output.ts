import { stripVTControlCharacters } from 'node:util';
import type { RemoteStatus } from '@brushwork/contracts/api/remotes';
import type { PageMeta } from '@brushwork/contracts/api/schemas';

type Cell = string | number | null;

/** Any visitor can report a failure, so no cell may move the cursor or start a line. */
function plain(cell: Cell): string {
  return stripVTControlCharacters(String(cell ?? '-')).replace(/\p{Cc}/gu, ' ');
}

/** Lines up rows under their keys. */
export function table(rows: Record<string, Cell>[], meta?: PageMeta): string {
  const [first] = rows;
  if (!first) return 'None.';
  const headings = Object.keys(first).map((key) => key.toUpperCase());
  const lines = [headings, ...rows.map((row) => Object.values(row).map(plain))];
  const widths = headings.map((_, column) =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0)),
  );
  const text = lines.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  if (meta?.links.next) text.push(`There are ${meta.total_records}. Add --page ${meta.page + 1}.`);
  return text.join('\n');
}

export function minute(instant: string | null): string | null {
  return instant && `${instant.slice(0, 16).replace('T', ' ')} UTC`;
}

export function statusTable(statuses: RemoteStatus[]): string {
  return table(
    statuses.map((status) => ({
      name: status.name,
      live: status.live_version,
      state: `${status.enabled ? 'on' : 'off'}${status.pinned ? ', pinned' : ''}`,
      previous: status.previous_version,
      staged:
        status.staged.map(({ promotion, version }) => `${promotion}=${version}`).join(' ') || null,
    })),
  );
}

/** What a version is in use as. */
export function usesOf(version: string, status: RemoteStatus | undefined): string | null {
  const uses = [
    version === status?.live_version && 'live',
    version === status?.previous_version && 'previous',
    version === status?.shipped_version && 'shipped',
    ...(status?.staged ?? []).map((stage) => stage.version === version && `on ${stage.promotion}`),
  ];
  return uses.filter(Boolean).join(', ') || null;
}
