import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliDecompress, gunzip } from 'node:zlib';
import { buildManifest } from '@brushwork/contracts/api/build-manifest';
import { BUILD_LIMITS, VERSION_LENGTH } from '@brushwork/contracts/builds';
import { type BuildManifest, MANIFEST_FILE } from '@brushwork/contracts/manifest';
import type { BuildFile } from '@brushwork/contracts/remote';
import { invalid } from '../platform/errors';

/** A build's folder: the bytes of each file, by its path. */
export type BuildFiles = Map<string, Buffer>;

export interface VerifiedBuild {
  manifest: BuildManifest;
  version: string;
  /** The files that the manifest lists, and their compressed copies. Nothing else. */
  files: BuildFiles;
}

type Decompress = (bytes: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

const COMPRESSED_COPIES: Record<string, Decompress> = {
  '.br': promisify(brotliDecompress),
  '.gz': promisify(gunzip),
};

export function versionOf(manifest: BuildManifest): string {
  const hash = createHash('sha256').update(JSON.stringify(manifest));
  return hash.digest('hex').slice(0, VERSION_LENGTH);
}

export function integrityOf(bytes: Buffer): string {
  return `sha384-${createHash('sha384').update(bytes).digest('base64')}`;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw invalid(`${MANIFEST_FILE} is not valid JSON.`);
  }
}

export function readManifest(bytes: Buffer | undefined): BuildManifest {
  if (!bytes) throw invalid(`The build has no ${MANIFEST_FILE} at its top.`);
  if (bytes.length > BUILD_LIMITS.manifestBytes) {
    throw invalid(`${MANIFEST_FILE} is larger than ${BUILD_LIMITS.manifestBytes / 1024} KB.`);
  }
  const { data, error } = buildManifest.safeParse(parseJson(bytes));
  if (data) return data;
  const problems = error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw invalid(`${MANIFEST_FILE} is not valid. ${problems.join('; ')}`);
}

/** The files that pages are told to load. Some are named without a hash. */
function mentionedFiles(manifest: BuildManifest): (Pick<BuildFile, 'path'> & Partial<BuildFile>)[] {
  const ofRoutes = manifest.routes.flatMap((route) => route.files);
  if (manifest.kind === 'shell') {
    return [{ path: manifest.icon }, ...manifest.initial, ...manifest.preload, ...ofRoutes];
  }
  const ofSlots = Object.values(manifest.slots).flatMap((slot) => slot.files);
  return [{ path: manifest.entry }, ...ofRoutes, ...ofSlots];
}

function checkListing(manifest: BuildManifest): void {
  const listed = new Map(manifest.files.map(({ path, integrity }) => [path, integrity]));
  for (const { path, integrity } of mentionedFiles(manifest)) {
    if (!listed.has(path))
      throw invalid(`The build is incomplete: ${path} is not among its files.`);
    if (integrity && integrity !== listed.get(path)) {
      throw invalid(`${MANIFEST_FILE} gives two different hashes for ${path}.`);
    }
  }
}

/** On a disk, one name cannot be both a file and a folder. */
function checkNames(paths: string[]): void {
  const clash = paths.find((path) => paths.some((other) => other.startsWith(`${path}/`)));
  if (clash) throw invalid(`The build uses ${clash} as both a file and a folder.`);
}

/** Refuses a build unless it is whole, and every byte that would be served matches its manifest. */
export async function verifyBuild(given: BuildFiles): Promise<VerifiedBuild> {
  const manifest = readManifest(given.get(MANIFEST_FILE));
  checkListing(manifest);

  const files: BuildFiles = new Map();
  for (const { path, integrity } of manifest.files) {
    const bytes = given.get(path);
    if (files.has(path)) throw invalid(`${MANIFEST_FILE} lists ${path} twice.`);
    if (!bytes) throw invalid(`The build is incomplete: ${path} is missing.`);
    if (integrityOf(bytes) !== integrity) throw invalid(`${path} does not match its hash.`);
    files.set(path, bytes);

    for (const [suffix, decompress] of Object.entries(COMPRESSED_COPIES)) {
      const copy = given.get(path + suffix);
      if (!copy) continue;
      const content: Buffer | null = await decompress(copy, {
        maxOutputLength: bytes.length + 1,
      }).catch(() => null);
      if (!content?.equals(bytes)) throw invalid(`${path}${suffix} is not a copy of ${path}.`);
      files.set(path + suffix, copy);
    }
  }
  checkNames([MANIFEST_FILE, ...files.keys()]);
  return { manifest, version: versionOf(manifest), files };
}
