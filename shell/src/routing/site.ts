import shell from '../../shell.config';
import { boot } from '../boot';
import { selectVisitor } from '../session/session-slice';
import { store } from '../state/store';
import { type Decision, decide } from './guards';
import { composeSiteMap } from './site-map';

export const site = composeSiteMap(shell, boot.registry, boot.other_host_prefixes);

/** What the present visitor gets at an address. */
export function decideNow(address: string): Decision {
  return decide(address, selectVisitor(store.getState()), site);
}
