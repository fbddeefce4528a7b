import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { Link } from '@brushwork/shared/platform';
import { Alert } from '@brushwork/shared/ui';
import type { ReactNode } from 'react';

interface LooseEnd {
  isLoose: (settings: PromotionSettings) => boolean;
  text: string;
  action: string;
  path: string;
}

const LOOSE_ENDS: LooseEnd[] = [
  {
    isLoose: (settings) =>
      settings.flags.is_verification_enabled && settings.eligibilities_count === 0,
    text: 'Verification is on and the eligibility list is empty, so nobody can register.',
    action: 'Upload a roster',
    path: 'eligibilityfiles',
  },
  {
    isLoose: (settings) => settings.flags.is_teams_enabled && settings.competitions_count === 0,
    text: 'Teams are on, but there is no competition.',
    action: 'Add a competition',
    path: 'competitions',
  },
  {
    isLoose: (settings) => settings.flags.is_location_displayed && settings.locations_count === 0,
    text: 'Locations are on, but there are none to choose from.',
    action: 'Add locations',
    path: 'locations/view',
  },
  {
    isLoose: ({ flags, ios_app_link, android_app_link }) =>
      flags.is_mobile_enabled && !ios_app_link && !android_app_link,
    text: 'The mobile app is on, but it has no store link.',
    action: 'Add a link',
    path: 'edit',
  },
  {
    isLoose: (settings) => settings.coordinators.length === 0,
    text: 'Nobody coordinates this promotion yet.',
    action: 'Add a coordinator',
    path: 'coordinators',
  },
];

/** Settings that will not work as they stand, each with the way to mend it. */
export function LooseEnds({ settings }: { settings: PromotionSettings }): ReactNode {
  return LOOSE_ENDS.filter(({ isLoose }) => isLoose(settings)).map(({ text, action, path }) => (
    <Alert key={path} kind="warning">
      {text} <Link to={`/promotion/${settings.id}/${path}`}>{action}</Link>
    </Alert>
  ));
}
