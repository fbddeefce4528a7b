import type { PromotionCopy, PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import { lockForEditing } from '../editing/revisions';
import { clearCaches } from '../platform/cache';
import { invalid } from '../platform/errors';
import { createPromotion } from '../promotions/create';
import { storedPromotion } from '../promotions/queries';
import { subdomainForCopy } from './addresses';
import { checkSettings } from './check-settings';
import { copyTables } from './copy-tables';
import { rescheduled } from './dates';
import { promotionCopied } from './events';
import { SETUP_LOCK } from './save';
import { settingsOf } from './settings';

/** Takes the set-up. People stay behind: participants, coordinators, the roster and all they did. */
export async function copyPromotion({ id, ...given }: PromotionCopy): Promise<PromotionSettings> {
  await lockForEditing(SETUP_LOCK);
  const { id: _id, ...settings } = await settingsOf(id);
  if (settings.is_default) throw invalid('Every new promotion already starts from the default.');
  await checkSettings(given);

  const from = await storedPromotion(id);
  const to = await createPromotion({
    ...settings,
    ...rescheduled(from, given.starts_on ?? from.starts_on, settings.program_length),
    name: `Copy of ${from.name}`.slice(0, SETUP_LIMITS.nameLength),
    subdomain: await subdomainForCopy(from.subdomain),
    domain: null,
    coordinators: [],
    ...given,
  });
  await copyTables({ from, to });
  await promotionCopied.emit({ from, to });
  clearCaches();
  return settingsOf(to.id);
}
