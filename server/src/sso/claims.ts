import { emailAddress } from '@brushwork/contracts/api/profiles';
import { day } from '@brushwork/contracts/api/schemas';
import type { ExtraPath, ExtraType } from '@brushwork/contracts/sign-on';
import { type Claims, claimIn } from './identity';
import type { Extra, Udfs } from './tables';

type FieldPath = Exclude<ExtraPath, 'User:udfs'>;

export interface Mapped {
  fields: Partial<Record<FieldPath, string>>;
  udfs: Udfs;
  isEmailVerified: boolean;
}

const MICROSOFT = 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims';

/** The names in common use, for fields that no extra fills. */
const USUAL_NAMES: [FieldPath, string[]][] = [
  [
    'User:email',
    ['email', 'mail', 'urn:oid:0.9.2342.19200300.100.1.3', `${MICROSOFT}/emailaddress`],
  ],
  [
    'Profile:first_name',
    [
      'given_name',
      'first_name',
      'firstName',
      'givenName',
      'urn:oid:2.5.4.42',
      `${MICROSOFT}/givenname`,
    ],
  ],
  [
    'Profile:last_name',
    ['family_name', 'last_name', 'lastName', 'sn', 'urn:oid:2.5.4.4', `${MICROSOFT}/surname`],
  ],
];

const READERS: Record<ExtraType, (text: string) => Udfs[string] | undefined> = {
  string: (text) => text,
  integer: (text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : undefined),
  boolean: (text) => (/^(true|yes|1|false|no|0)$/i.test(text) ? /^[ty1]/i.test(text) : undefined),
  date: (text) => day.safeParse(text.replace(/T.*/, '')).data,
};

/** Reads a provider's claims as a promotion's extras direct. What does not fit is left out. */
export function mapClaims(
  claims: Claims,
  extras: readonly Pick<Extra, 'name' | 'path' | 'data_type'>[],
  trustsEmail: boolean,
): Mapped {
  const fields: Mapped['fields'] = {};
  const udfs: [string, Udfs[string]][] = [];
  for (const [path, names] of USUAL_NAMES) {
    fields[path] = names.map((name) => claimIn(claims, name)).find(Boolean);
  }
  for (const { name, path, data_type } of extras) {
    const text = claimIn(claims, name);
    const value = text === undefined ? undefined : READERS[data_type](text);
    if (value === undefined) continue;
    if (path === 'User:udfs') udfs.push([name, value]);
    else fields[path] = String(value);
  }

  const email = emailAddress.safeParse(fields['User:email']).data;
  // `email_verified` speaks of the `email` claim, and of no other address.
  const said = email === claims.email?.toLowerCase() ? claims.email_verified : undefined;
  return {
    fields: { ...fields, 'User:email': email },
    udfs: Object.fromEntries(udfs),
    isEmailVerified: email !== undefined && (said ? said === 'true' : trustsEmail),
  };
}
