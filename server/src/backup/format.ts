import { z } from 'zod';

/**
 * A backup is a tar.gz of, in this order:
 *
 *   manifest.json           what made it, and the shape of its tables
 *   tables/<table>/<n>.json rows, each a list of its values as PostgreSQL writes them in text
 *   jobs/<n>.json           the jobs that had not finished
 *   files/<key>             the file store
 *   checksum.sha256         of the names and bytes of all the above
 *
 * The number rises only when an older release could misread the layout.
 */
export const FORMAT = 1;

export const MANIFEST_ENTRY = 'manifest.json';
export const CHECKSUM_ENTRY = 'checksum.sha256';

/** The most that is read into memory at once. Stored files are streamed, and have no limit. */
export const MAX_JSON_BYTES = 256 * 1024 * 1024;

/** A reason not to back up or restore, in words for the operator. */
export class BackupError extends Error {}

/** What every format has, so that a later one can be told from a damaged file. */
export const manifestHeading = z.object({
  product: z.literal('brushwork'),
  format: z.int(),
  release: z.string().regex(/^[\w.+-]{1,60}$/),
});

export const manifest = manifestHeading.extend({
  created_at: z.iso.datetime(),
  /** The time stamps of the migrations that had been applied, in order. */
  migrations: z.array(z.number()).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()).min(1) })),
  /** The last value that each used sequence gave out. */
  sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)),
});
export type Manifest = z.infer<typeof manifest>;

export const rows = z.array(z.array(z.string().nullable()));
export type Rows = z.infer<typeof rows>;

/** How much a backup holds. */
export interface Tally {
  rows: number;
  jobs: number;
  files: number;
}
