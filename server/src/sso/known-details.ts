import { type ProfileInput, profileInput } from '@brushwork/contracts/api/profiles';
import { GENDERS } from '@brushwork/contracts/profile';
import { locationTree } from '../locations/tree';
import { Refusal } from '../platform/errors';
import { profileColumns } from '../profiles/fields';
import type { PromotionRecord } from '../promotions/queries';
import { type Mapped, mapClaims } from './claims';
import { extrasOf } from './extras';
import type { Identity } from './identity';
import type { Settings } from './tables';

/** What a provider has said of a person, in the terms of their account. */
export interface KnownDetails extends Pick<Mapped, 'udfs' | 'isEmailVerified'> {
  email?: string;
  profile: Partial<ProfileInput>;
  /** The part of `profile` that extras fill. Other names are the person's to change. */
  followed: Partial<ProfileInput>;
  location_id?: number;
  identifier?: string;
}

const isAlike = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** One field as registration would take it, or else nothing. */
function profileField(
  name: string,
  text: string,
  promotion: PromotionRecord,
): Partial<ProfileInput> {
  const value = name === 'gender' ? GENDERS.find((gender) => isAlike(gender, text)) : text;
  try {
    const { data } = profileInput.partial().safeParse(value ? { [name]: value } : {});
    return profileColumns(data ?? {}, promotion);
  } catch (error) {
    if (error instanceof Refusal) return {};
    throw error;
  }
}

/** Only a name that means one place at the bottom of the tree. */
async function locationNamed(promotion: PromotionRecord, name = ''): Promise<number | undefined> {
  if (!name || !promotion.flags.is_location_displayed) return undefined;
  const places = [...(await locationTree(promotion.id)).byId.values()];
  const named = places.filter((place) => place.locations.length === 0 && isAlike(place.name, name));
  return named.length === 1 ? named[0]?.id : undefined;
}

export async function knownDetails(
  { claims }: Identity,
  promotion: PromotionRecord,
  settings: Settings,
): Promise<KnownDetails> {
  const extras = await extrasOf(promotion.id);
  const { fields, ...mapped } = mapClaims(claims, extras, settings.trusts_email);
  const profile: KnownDetails['profile'] = {};
  const followed: KnownDetails['followed'] = {};
  for (const [path, text] of Object.entries(fields)) {
    const [record, name = ''] = path.split(':');
    if (record !== 'Profile' || !text) continue;
    const field = profileField(name, text, promotion);
    Object.assign(profile, field);
    if (extras.some((extra) => extra.path === path)) Object.assign(followed, field);
  }
  return {
    ...mapped,
    email: fields['User:email'],
    profile,
    followed,
    location_id: await locationNamed(promotion, fields['User:location']),
    identifier: fields['User:eligibility_identifier'],
  };
}
