import type { ProfileInput } from '@brushwork/contracts/api/profiles';
import { FLAGGED_FIELDS, type FlaggedField } from '@brushwork/contracts/profile';
import { requireTimeZone } from '../calendar/zones';
import { locationTree, pathTo } from '../locations/tree';
import { invalid } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';

const EARLIEST_BIRTHDAY = '1900-01-01';

/** Checks a profile, and leaves out the fields that the promotion does not ask for. */
export function profileColumns<Profile extends Partial<ProfileInput>>(
  given: Profile,
  promotion: PromotionRecord | null,
): Profile {
  const profile = { ...given };
  for (const field of Object.keys(FLAGGED_FIELDS) as FlaggedField[]) {
    if (!promotion?.flags[FLAGGED_FIELDS[field]]) delete profile[field];
  }
  const { time_zone, birthday } = profile;
  if (time_zone) requireTimeZone(time_zone, 'profile.time_zone');
  if (
    promotion &&
    birthday &&
    (birthday < EARLIEST_BIRTHDAY || birthday >= promotionToday(promotion))
  ) {
    throw invalid('Birthday must be a day in the past, from 1900 on.', 'profile.birthday');
  }
  return profile;
}

/** Where locations are shown, everyone has one at the bottom of the tree. Elsewhere, null. */
export async function chosenLocation(
  promotion: PromotionRecord,
  id: number | null | undefined,
): Promise<number | null> {
  const tree = await locationTree(promotion.id);
  if (!promotion.flags.is_location_displayed || tree.roots.length === 0) return null;
  const path = pathTo(tree, id ?? null);
  const chosen = path.at(-1);
  if (chosen?.locations.length === 0) return chosen.id;
  throw invalid(`${promotion.location_labels[path.length] ?? 'Location'} required.`, 'location_id');
}
