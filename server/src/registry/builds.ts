import { type BuildManifest, MANIFEST_FILE } from '@brushwork/contracts/manifest';
import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { fileStore } from '../platform/file-store';
import { builds } from './tables';
import type { VerifiedBuild } from './verify-build';

/** A large build, sent to S3 all at once, would run into the store's time limit. */
const FILES_AT_ONCE = 16;

const recentFiles = new LRUCache<string, Buffer>({
  maxSize: 32 * 1024 * 1024,
  sizeCalculation: (bytes) => bytes.length + 1,
});

const folderOf = (name: string, version: string): string => `builds/${name}/${version}`;

export async function findManifest(
  name: string,
  version: string,
): Promise<BuildManifest | undefined> {
  const [row] = await db()
    .select({ manifest: builds.manifest })
    .from(builds)
    .where(and(eq(builds.name, name), eq(builds.version, version)));
  return row?.manifest;
}

export async function getManifest(name: string, version: string): Promise<BuildManifest> {
  const manifest = await findManifest(name, version);
  if (!manifest) throw notFound(`Version ${version} of ${name}`);
  return manifest;
}

export async function insertBuild(build: VerifiedBuild, publishedBy: string): Promise<void> {
  const { manifest, version, files } = build;
  const bytes = [...files.values()].reduce((sum, file) => sum + file.length, 0);
  await db()
    .insert(builds)
    .values({ name: manifest.name, version, manifest, bytes, published_by: publishedBy })
    .onConflictDoNothing();
}

export async function hasStoredFiles(name: string, version: string): Promise<boolean> {
  return (await fileStore().get(`${folderOf(name, version)}/${MANIFEST_FILE}`)) !== undefined;
}

export async function storeFiles({ manifest, version, files }: VerifiedBuild): Promise<void> {
  if (await hasStoredFiles(manifest.name, version)) return;
  const folder = folderOf(manifest.name, version);
  const waiting = [...files];
  while (waiting.length > 0) {
    const batch = waiting.splice(0, FILES_AT_ONCE);
    await Promise.all(batch.map(([path, bytes]) => fileStore().put(`${folder}/${path}`, bytes)));
  }
  // Written last, so that its presence means that the folder is whole.
  await fileStore().put(`${folder}/${MANIFEST_FILE}`, Buffer.from(JSON.stringify(manifest)));
}

export async function removeFiles(name: string, version: string): Promise<void> {
  await fileStore().remove(`${folderOf(name, version)}/${MANIFEST_FILE}`);
  await fileStore().remove(folderOf(name, version));
}

export async function readStoredFile(
  name: string,
  version: string,
  path: string,
): Promise<Buffer | undefined> {
  const key = `${folderOf(name, version)}/${path}`;
  const bytes = recentFiles.get(key) ?? (await fileStore().get(key));
  if (bytes) recentFiles.set(key, bytes);
  return bytes;
}
