import { type Composition, composition } from '@brushwork/contracts/api/remotes';
import { MANIFEST_FILE } from '@brushwork/contracts/manifest';
import { z } from 'zod';

const TIMEOUT_MS = 10_000;

async function readChoice(choice: string): Promise<object> {
  if (!/^https?:\/\//.test(choice)) return { version: choice };
  const address = choice.endsWith('/') ? choice : `${choice}/`;
  try {
    const response = await fetch(address + MANIFEST_FILE, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { address, manifest: await response.json() };
  } catch {
    throw new Error(`No ${MANIFEST_FILE} could be read at ${address}`);
  }
}

/** Reads `--remote <name>=<version or address>` flags. */
export async function readComposition(flags: readonly string[]): Promise<Composition> {
  const choices: Record<string, object> = {};
  for (const flag of flags) {
    const [, name, choice] = /^([^=]+)=(.+)$/.exec(flag) ?? [];
    if (!name || !choice)
      throw new Error(`--remote takes <name>=<version or address>, not "${flag}".`);
    choices[name] = await readChoice(choice);
  }
  const { data, error } = composition.safeParse(choices);
  if (error) throw new Error(`That composition can't be used:\n${z.prettifyError(error)}`);
  return data;
}
