import type { Registry } from '@brushwork/contracts/remote';
import { bus } from '@brushwork/shared/platform';
import ky from 'ky';
import { boot } from '../boot';
import { buildsCompared } from '../connection/connection-slice';
import { oneAtATime } from '../state/one-at-a-time';
import { store } from '../state/store';

function buildsOf({ shell, remotes }: Registry): string {
  return [shell.version, ...remotes.map(({ name, version }) => `${name}@${version}`).sort()].join();
}

/** Offers a refresh while the site's builds differ from this tab's. A rollback withdraws it. */
export function watchRegistry(): void {
  const compare = oneAtATime(async (): Promise<void> => {
    const request = ky('/registry.json', { cache: 'no-cache' }).json<Registry>();
    // Without an answer there is nothing to offer; the next reconnection asks again.
    const live = await request.then(buildsOf).catch(() => undefined);
    if (live) store.dispatch(buildsCompared(live === buildsOf(boot.registry) ? null : live));
  });
  bus.subscribe('registry.changed', compare);
  bus.subscribe('connection.restored', compare);
}
