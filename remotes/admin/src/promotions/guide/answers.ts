import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { PROMOTION_FLAG_DEFAULTS, type PromotionFlags } from '@brushwork/contracts/flags';
import { SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import { addDays } from '@brushwork/shared/ui';
import { api } from '../queries';

export const GUIDE_FLAGS = [
  'is_wall_enabled',
  'is_buddy_feature_displayed',
  'is_show_individual_leaderboard',
] as const;

export interface Answers
  extends Pick<
      PromotionSettings,
      | 'name'
      | 'program_name'
      | 'subdomain'
      | 'is_parent'
      | 'parent_promotion_id'
      | 'starts_on'
      | 'program_length'
      | 'launch_on'
      | 'time_zone'
      | 'theme'
      | 'logo_file_id'
    >,
    Pick<PromotionFlags, (typeof GUIDE_FLAGS)[number]> {
  /** Null makes a new one, as does a null `reseller_id`. */
  organization_id: number | null;
  organization_name: string;
  reseller_id: number | null;
  reseller_name: string;
  coordinators: string;
}

export function subdomainFrom(name: string): string {
  const words =
    name
      .normalize('NFD')
      .toLowerCase()
      .replace(/['’\p{M}]/gu, '')
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, SETUP_LIMITS.subdomainLength).replace(/-$/, '');
}

/** People can register today, and the program starts next Monday. */
export function firstAnswers(
  known: Pick<Answers, 'organization_id' | 'reseller_id' | 'parent_promotion_id'>,
  now: Date,
): Answers {
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  return {
    ...PROMOTION_FLAG_DEFAULTS,
    ...known,
    organization_name: '',
    reseller_name: '',
    name: '',
    program_name: 'Brushwork',
    subdomain: '',
    is_parent: false,
    launch_on: today,
    starts_on: addDays(today, (8 - now.getDay()) % 7 || 7),
    program_length: 42,
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    theme: 'gallery',
    logo_file_id: null,
    coordinators: '',
  };
}

export function createFrom(answers: Answers): Promise<{ data: PromotionSettings }> {
  const { organization_id, organization_name, reseller_id, reseller_name, ...settings } = answers;
  const reseller = reseller_id ? { reseller_id } : { reseller_name };
  return api('POST /api/promotions', {
    body: {
      ...settings,
      ...(organization_id ? { organization_id } : { organization_name, ...reseller }),
      program_length: answers.program_length === 56 ? 56 : 42,
      flags: Object.fromEntries(GUIDE_FLAGS.map((flag) => [flag, answers[flag]])),
    },
  });
}
