import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import { Link } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import type { FormItem } from '../../kit/form/field-list';
import { text } from '../../kit/form/fields';
import { Screen } from '../../kit/screen';
import { SettingsForm } from './settings-form';
import { WithSettings } from './with-settings';

const WORDS = [
  ['point_label', 'Point'],
  ['friend_label', 'Friend'],
  ['level_label', 'Level'],
  ['wall_label', 'Wall'],
  ['attraction_label', 'Attraction'],
] as const;

const word = { control: text({ maxLength: SETUP_LIMITS.labelLength }), required: true, half: true };

const FIELDS = WORDS.flatMap(([name, label]): FormItem<PromotionSettings>[] => {
  const hint =
    name === 'attraction_label' ? 'Stored for API clients. No screen shows it.' : undefined;
  return [
    { ...word, name, label: `${label}, singular`, hint },
    { ...word, name: `${name}_plural`, label: `${label}, plural`, hint },
  ];
});

export function LabelsScreen(): ReactElement {
  return (
    <Screen
      title="Labels"
      lead={
        <>
          Your own words, in menus, screens and mail. Locations have{' '}
          <Link to="../locations/settings">their own labels</Link>.
        </>
      }
    >
      <WithSettings>
        {(settings) => <SettingsForm settings={settings} fields={() => FIELDS} />}
      </WithSettings>
    </Screen>
  );
}
