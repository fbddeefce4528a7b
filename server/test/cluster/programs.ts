import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
/** Where `.ci/install-packages` puts it. */
const SEAWEEDFS = fileURLToPath(new URL('../../../.cache/seaweedfs/bin', import.meta.url));

const SOURCES = {
  nginx: "Debian's nginx-light",
  initdb: "Debian's postgresql",
  postgres: "Debian's postgresql",
  weed: "conda-forge's seaweedfs",
};

function folders() {
  const { CLUSTER_PATH = '', PATH = '' } = process.env;
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [
    ...CLUSTER_PATH.split(delimiter),
    ...versions.sort((a, b) => +b - +a).map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ...PATH.split(delimiter),
    '/usr/sbin',
    SEAWEEDFS,
  ].filter(Boolean);
}

/** The path of each program that the cluster needs. It throws with all that are missing. */
export function findPrograms() {
  const found = Object.keys(SOURCES).map((name) => [
    name,
    folders()
      .map((folder) => join(folder, name))
      .find(existsSync),
  ]);
  const missing = found.filter(([, path]) => !path).map(([name]) => `${name} (${SOURCES[name]})`);
  if (missing.length > 0) {
    throw new Error(
      `Not found: ${missing.join(', ')}. Run .ci/install-packages, or list their folders in CLUSTER_PATH.`,
    );
  }
  return Object.fromEntries(found) as Record<keyof typeof SOURCES, string>;
}
