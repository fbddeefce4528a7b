import type { Session } from '@brushwork/contracts/api/sessions';
import type { Gate } from '@brushwork/contracts/remote';
import { isUnderPrefix, longestPrefixMatch } from '@brushwork/contracts/route-matching';
import { satisfies, type Tag } from '@brushwork/contracts/tags';
import type { SessionEnding } from '../session/session-slice';
import {
  HANDOVER_PATH,
  parseAddress,
  WELCOME_PATH,
  wayBackFrom,
  welcomeAddress,
} from './addresses';
import type { Area, SiteMap } from './site-map';

/** A longer chain can only be rules that send the visitor round in a circle. */
const MAX_REDIRECTS = 10;

export interface Visitor {
  host: Session['host'];
  isSignedIn: boolean;
  tags: readonly Tag[];
  ending: SessionEnding | null;
}

export type NoticeName = 'unknown-host' | 'closed' | 'not-found' | 'no-landing';

export type Decision =
  | { kind: 'open'; area: Area }
  | { kind: 'redirect'; to: string }
  | { kind: 'notice'; notice: NoticeName };

const redirect = (to: string): Decision => ({ kind: 'redirect', to });
const notice = (name: NoticeName): Decision => ({ kind: 'notice', notice: name });

function land(url: URL, visitor: Visitor, site: SiteMap): Decision {
  const [landing] = site.landings
    .filter(({ when }) => satisfies(visitor.tags, when))
    .toSorted((a, b) => b.priority - a.priority);
  if (landing) return redirect(landing.path);
  return visitor.isSignedIn ? notice('no-landing') : redirect(WELCOME_PATH + url.search);
}

function refuse(area: Area, address: string, visitor: Visitor): Decision {
  if (!visitor.isSignedIn) return redirect(welcomeAddress(address));
  return redirect(wayBackFrom(address) ?? area.otherwise ?? '/');
}

export function gateFor(visitor: Visitor, site: SiteMap): Gate | undefined {
  return site.gates.find(({ when }) => satisfies(visitor.tags, when));
}

function step(address: string, visitor: Visitor, site: SiteMap): Decision {
  const url = parseAddress(address);
  const isUnder = (prefix: string): boolean => isUnderPrefix(url.pathname, prefix);
  const area = longestPrefixMatch(url.pathname, site.areas);

  if (visitor.ending && !isUnder(WELCOME_PATH)) {
    // After a logout, the next person to sign in should not be taken to this one's page.
    return redirect(visitor.ending === 'logout' ? WELCOME_PATH : welcomeAddress(address, true));
  }
  // A reset link works for anybody, also where welcome itself would not open.
  if (url.pathname === WELCOME_PATH && url.searchParams.has('reset_password')) {
    return redirect(`${WELCOME_PATH}/reset${url.search}`);
  }
  if (!area && site.elsewhere.some(isUnder)) {
    // Staff have many promotions, so a participant's address can't say which is meant.
    if (visitor.host === 'dashboard') return redirect('/');
    return redirect(`${HANDOVER_PATH}?${new URLSearchParams({ to: address })}`);
  }
  if (!area?.ungated) {
    if (visitor.host === 'unknown') return notice('unknown-host');
    if (visitor.tags.includes('Disabled')) return notice('closed');
    const gate = gateFor(visitor, site);
    const isExcepted = gate && (isUnder(gate.path) || gate.except.some(isUnder));
    if (gate && !isExcepted) return redirect(gate.path);
  }
  if (url.pathname === '/') return land(url, visitor, site);
  if (!area) return notice('not-found');
  return satisfies(visitor.tags, area.allow)
    ? { kind: 'open', area }
    : refuse(area, address, visitor);
}

/**
 * What a visitor gets at an address. A redirect names the end of its chain, so no code is loaded
 * for the places on the way. The server guards the data; this spares people a screen of refusals.
 */
export function decide(address: string, visitor: Visitor, site: SiteMap): Decision {
  let current = address;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
    const decision = step(current, visitor, site);
    if (decision.kind !== 'redirect') return redirects === 0 ? decision : redirect(current);
    current = decision.to;
  }
  return notice('no-landing');
}
