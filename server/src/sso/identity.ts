import { SIGN_ON_LIMITS, type SignOnProblem } from '@brushwork/contracts/sign-on';

export type Claims = Record<string, string>;

/** What a provider wants to be shown at logout. A portal wants nothing. */
export interface ProviderSession {
  idToken?: string;
  saml?: {
    nameID: string;
    nameIDFormat: string;
    nameQualifier?: string;
    spNameQualifier?: string;
    sessionIndex?: string;
  };
}

/** What a provider has proved about a visitor. */
export interface Identity {
  issuer: string;
  subject: string;
  claims: Claims;
  session: ProviderSession;
}

/** An answer that is not accepted. The message is for the operator, never for the visitor. */
export class SignOnFault extends Error {
  constructor(
    readonly problem: SignOnProblem,
    message: string,
  ) {
    super(message);
  }
}

const UNSTORABLE = /[\0\p{Surrogate}]/u;

export function checkedSubject(subject: string | undefined): string {
  if (subject && subject.length <= SIGN_ON_LIMITS.nameLength && !UNSTORABLE.test(subject)) {
    return subject;
  }
  throw new SignOnFault('refused', 'The answer has no usable identifier for the person.');
}

/** Claims as text. A list gives its first value; anything nested, huge or unstorable is left out. */
export function flatClaims(given: object): Claims {
  const entries = Object.entries(given).flatMap(([name, raw]): [string, string][] => {
    const value: unknown = Array.isArray(raw) ? raw[0] : raw;
    if (!['string', 'number', 'boolean'].includes(typeof value)) return [];
    const text = String(value).trim();
    const fits =
      name.length <= SIGN_ON_LIMITS.nameLength && text.length <= SIGN_ON_LIMITS.claimLength;
    return text && fits && !UNSTORABLE.test(`${name} ${text}`) ? [[name, text]] : [];
  });
  return Object.fromEntries(entries.slice(0, SIGN_ON_LIMITS.claims));
}

export const claimIn = (claims: Claims, name: string): string | undefined =>
  Object.hasOwn(claims, name) ? claims[name] : undefined;
