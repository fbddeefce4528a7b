import { oidc } from './oidc';
import type { Provider } from './provider';
import { saml } from './saml';

/** A portal is not among them: its server calls this one. */
export const PROVIDERS = { oidc, saml } satisfies Record<string, Provider>;
