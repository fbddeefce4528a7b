import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHECKOUT } from '../build/workspaces';
import { readyAddress } from '../ready-address';

export interface TemporarySite {
  address: URL;
  stop: () => Promise<void>;
}

/** Does what `npm start` does, on a free port and with data that is thrown away afterwards. */
export async function startTemporarySite(): Promise<TemporarySite> {
  const dataDir = await mkdtemp(join(tmpdir(), 'brushwork-site-'));
  const server = spawn(process.execPath, [join(CHECKOUT, 'scripts/start.js')], {
    env: {
      ...process.env,
      PORT: '0',
      DATA_DIR: dataDir,
      DATABASE_URL: '',
      SMTP_URL: '',
      DEMO_NOW: '',
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'close');
  const stop = async (): Promise<void> => {
    server.kill();
    await ended;
    await rm(dataDir, { recursive: true, force: true });
  };

  const address = await readyAddress(server.stdout, console.log);
  if (!address) {
    await stop();
    throw new Error('The site did not start.');
  }
  return { address, stop };
}
