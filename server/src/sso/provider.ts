import type { Identity, ProviderSession } from './identity';
import type { Settings } from './tables';

/** The random values that tie a provider's answer to one trip. */
export interface Challenge {
  state: string;
  nonce: string;
  code_verifier: string;
}

/** A protocol in which the browser carries a request to the provider, and its answer back. */
export interface Provider {
  signOnUrl: (settings: Settings, challenge: Challenge) => Promise<string>;
  /** Throws unless the answer is genuine, in date, meant for this site and for this trip. */
  readAnswer: (
    settings: Settings,
    challenge: Challenge,
    answer: URLSearchParams,
  ) => Promise<Identity>;
  /** The provider hands `state` back. Undefined if it has no logout. */
  logoutUrl: (
    settings: Settings,
    session: ProviderSession,
    state: string,
  ) => Promise<string | undefined>;
}
