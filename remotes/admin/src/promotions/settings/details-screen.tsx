import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { Loaded } from '../../kit/loaded';
import { Screen } from '../../kit/screen';
import { useReturnTo } from '../../kit/use-return';
import { allOrganizations, optionsFrom } from '../../organizations/queries';
import { allParents, api } from '../queries';
import { type Choices, detailsFields, styleFields } from './details-fields';
import { SettingsForm } from './settings-form';
import { WithSettings } from './with-settings';

async function loadChoices(): Promise<Choices> {
  const [organizations, parents, collections] = await Promise.all([
    allOrganizations(),
    allParents(),
    api('GET /api/promotions/collection_choices'),
  ]);
  return {
    parents,
    organizations: optionsFrom(organizations),
    collections: optionsFrom(collections.data),
  };
}

function DetailsForm({ settings }: { settings: PromotionSettings }): ReactElement {
  const toOverview = useReturnTo(`/promotion/${settings.id}`);
  const query = useQuery({ queryKey: ['admin', 'details-choices'], queryFn: loadChoices });
  const fieldsFor = settings.is_default ? styleFields : detailsFields;
  return (
    <Loaded query={query} failure="The form's choices could not be loaded.">
      {(choices) => (
        <SettingsForm
          settings={settings}
          fields={(values) => fieldsFor(values, choices)}
          onSaved={toOverview}
        />
      )}
    </Loaded>
  );
}

export function DetailsScreen(): ReactElement {
  const form = (settings: PromotionSettings): ReactElement => <DetailsForm settings={settings} />;
  return (
    <Screen title="Details">
      <WithSettings forDefault={form}>{form}</WithSettings>
    </Screen>
  );
}
