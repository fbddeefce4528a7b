import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { HOST_CONTRACT } from '@brushwork/contracts/remote';
import * as platform from '../platform';

const PARTS = ['platform', 'events', 'slots'] as const;

/** The names that a remote may rely on. The type checker guards their shapes. */
export type HostContract = { version: number } & Record<(typeof PARTS)[number], string[]>;

export const SNAPSHOT_FILE = new URL('../../host-contract.json', import.meta.url);

/** Events and slots are types, with nothing to list at run time, so their source is read. */
function interfaceKeys(module: string): string[] {
  const source = readFileSync(createRequire(import.meta.url).resolve(module), 'utf8');
  return [...source.matchAll(/^export interface \w+(?:Events|Props) \{\n(.*?)^\}/gms)]
    .flatMap(([, body = '']) => [...body.matchAll(/^ {2}'?([\w.-]+)'?:/gm)])
    .flatMap(([, key]) => key ?? [])
    .sort();
}

export function currentContract(): HostContract {
  return {
    version: HOST_CONTRACT,
    platform: Object.keys(platform).sort(),
    events: interfaceKeys('@brushwork/contracts/events'),
    slots: interfaceKeys('@brushwork/contracts/slots'),
  };
}

export function recordedContract(): HostContract {
  return JSON.parse(readFileSync(SNAPSHOT_FILE, 'utf8'));
}

/** The names that `contract` has and `other` lacks. */
export function namesOnlyIn(contract: HostContract, other: HostContract): string[] {
  return PARTS.flatMap((part) =>
    contract[part].filter((name) => !other[part].includes(name)).map((name) => `${part}: ${name}`),
  );
}

export const REMOVAL_ADVICE =
  'Remotes that are already deployed may use these, so nothing leaves the host contract. Put them back.';

export const ADDITION_ADVICE =
  'Record these with `npm run snapshot -w shared`. For a new platform export, first raise ' +
  'HOST_CONTRACT in contracts/src/remote.ts, so that a shell which lacks it refuses the remotes ' +
  'that need it. New events and slots need no rise: the shell passes them on without knowing them.';
