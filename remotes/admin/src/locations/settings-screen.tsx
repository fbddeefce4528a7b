import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { LOCATION_LIMITS } from '@brushwork/contracts/locations';
import { SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import { Link, useSearchParams } from '@brushwork/shared/platform';
import { Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import type { FormItem } from '../kit/form/field-list';
import { lines, text } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { saveSettings } from '../promotions/queries';
import { SettingsForm } from '../promotions/settings/settings-form';
import { WithSettings } from '../promotions/settings/with-settings';

const MODES = { locations: 'Locations', logging: 'Logging' };

const word = { control: text({ maxLength: SETUP_LIMITS.labelLength }), required: true, half: true };
const POINT_FIELDS: FormItem<PromotionSettings>[] = [
  { ...word, name: 'point_label', label: 'Point, singular' },
  { ...word, name: 'point_label_plural', label: 'Point, plural' },
];

const filled = (labels: string[]): string[] => labels.map((label) => label.trim()).filter(Boolean);

function faultIn(labels: string[]): string | undefined {
  if (labels.length === 0) return 'Give at least one label.';
  if (labels.length > LOCATION_LIMITS.depth)
    return `Locations have up to ${LOCATION_LIMITS.depth} levels.`;
  const isTooLong = labels.some(({ length }) => length > SETUP_LIMITS.labelLength);
  return isTooLong ? `A label must be ${SETUP_LIMITS.labelLength} characters or fewer.` : undefined;
}

function LevelsForm({ settings }: { settings: PromotionSettings }): ReactElement {
  return (
    <RecordForm
      record={{ location_labels: settings.location_labels }}
      revision={settings.revision}
      fields={[
        {
          name: 'location_labels',
          label: 'Location labels',
          hint: 'What each level of the tree is called, one to a line, from the top: Region, then Office.',
          required: true,
          control: lines({ rows: LOCATION_LIMITS.depth }),
        },
      ]}
      validate={({ location_labels }) => ({ location_labels: faultIn(filled(location_labels)) })}
      save={({ location_labels, revision }) =>
        saveSettings(settings, { location_labels: filled(location_labels), revision })
      }
    />
  );
}

export function LocationSettingsScreen(): ReactElement {
  const [search] = useSearchParams();
  const mode = search.get('mode') === 'logging' ? 'logging' : 'locations';
  const back = { to: `/promotion/${useManagedPromotion().id}/locations/view`, label: 'Locations' };
  return (
    <Screen title="Location settings" lead="The words that participants see." back={back}>
      <Tabs label="Labels">
        {Object.entries(MODES).map(([name, label]) => (
          <Link
            key={name}
            to={`?mode=${name}`}
            className={tabClass}
            aria-current={name === mode ? 'page' : undefined}
          >
            {label}
          </Link>
        ))}
      </Tabs>
      <WithSettings>
        {(settings) =>
          mode === 'logging' ? (
            <SettingsForm settings={settings} fields={() => POINT_FIELDS} />
          ) : (
            <LevelsForm settings={settings} />
          )
        }
      </WithSettings>
    </Screen>
  );
}
