import {
  type ExposedModule,
  HOST_CONTRACT,
  type RegistryRemote,
} from '@brushwork/contracts/remote';
import { containerName, LOAD_TIMEOUT_MS } from '@brushwork/shared/platform/host';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import { asFailure, RemoteFailure } from './failure';
import { findAlteredFile, preload, type RemoteFile } from './files';
import { reportFailure } from './report-failure';

type Exports = Record<string, unknown>;

/** One try at running a remote. After a failure, the next load starts another. */
interface Attempt {
  number: number;
  base: string;
  entry: RemoteFile;
  modules: Map<string, Promise<Exports>>;
  isDiscarded: boolean;
}

/** The latest attempt of each remote, by its container's name. */
const attempts = new Map<string, Attempt>();

registerPlugins([
  {
    // The federation runtime checks no hashes itself, and would wait 20 seconds.
    name: 'checked-entries',
    createScript({ remoteInfo }) {
      const script = document.createElement('script');
      script.crossOrigin = 'anonymous';
      script.integrity = attempts.get(remoteInfo?.name ?? '')?.entry.integrity ?? '';
      return { script, timeout: LOAD_TIMEOUT_MS };
    },
  },
]);

function currentAttempt(remote: RegistryRemote): Attempt {
  const name = containerName(remote.name);
  const last = attempts.get(name);
  if (last && !last.isDiscarded) return last;

  // A browser joins a second request for a hung address to the first, so each retry has its own.
  const number = last ? last.number + 1 : 0;
  const home = new URL(remote.base, location.origin).href;
  const base = number === 0 ? home : `${home}~${number}/`;
  const url = new URL(remote.entry, location.origin).href.replace(home, base);
  const entry = { url, integrity: remote.integrity };
  const attempt = { number, base, entry, modules: new Map(), isDiscarded: false };
  attempts.set(name, attempt);
  registerRemotes([{ name, entry: url }], { force: number > 0 });
  return attempt;
}

/** The entry and the chunks each have a timeout; this bounds the two together. */
function withDeadline<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void =>
      reject(new RemoteFailure('timeout', `No answer within ${LOAD_TIMEOUT_MS} ms.`));
    const timer = setTimeout(giveUp, LOAD_TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function run(
  remote: RegistryRemote,
  attempt: Attempt,
  module: ExposedModule,
): Promise<Exports> {
  const files = module.files.map(({ path, integrity }) => ({
    url: attempt.base + path,
    integrity,
  }));
  // Looking for the cause of a failure may use whatever time the loading left over.
  const timeUp = AbortSignal.timeout(LOAD_TIMEOUT_MS);
  preload(files);
  try {
    const id = `${containerName(remote.name)}/${module.expose}`;
    return (await withDeadline(loadRemote<Exports>(id))) ?? {};
  } catch (error) {
    const failure = asFailure(error, 'load');
    const altered =
      failure.kind === 'load' && (await findAlteredFile([attempt.entry, ...files], timeUp));
    attempt.isDiscarded = true;
    throw altered
      ? new RemoteFailure('integrity', `${altered.url} does not match its hash.`)
      : failure;
  }
}

function loadModule(remote: RegistryRemote, module: ExposedModule): Promise<Exports> {
  if (remote.host_contract > HOST_CONTRACT) {
    const message = `It needs host contract ${remote.host_contract}; the shell offers ${HOST_CONTRACT}.`;
    throw new RemoteFailure('contract', message);
  }
  const attempt = currentAttempt(remote);
  const loading = attempt.modules.get(module.expose) ?? run(remote, attempt, module);
  attempt.modules.set(module.expose, loading);
  return loading;
}

/** One export of a module that a remote exposes. Rejects with a `RemoteFailure`, once reported. */
export async function loadExposed<Value>(
  remote: RegistryRemote,
  module: ExposedModule,
  exportName: 'routes' | 'Fill',
): Promise<Value> {
  try {
    const value = (await loadModule(remote, module))[exportName];
    if (!value) throw new Error(`${module.expose} does not export ${exportName}.`);
    return value as Value;
  } catch (error) {
    const failure = asFailure(error, 'load');
    reportFailure(remote, failure);
    throw failure;
  }
}

/** Makes the next load run a new copy of the remote, which remembers no failed chunk. */
export function discardRemote(remote: RegistryRemote): void {
  const attempt = attempts.get(containerName(remote.name));
  if (attempt) attempt.isDiscarded = true;
}
