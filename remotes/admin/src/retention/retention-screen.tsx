import type { PrivacyRoutes, Retention } from '@brushwork/contracts/api/privacy';
import { createApi, useQuery } from '@brushwork/shared/platform';
import { Alert } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { checkbox, optionalText } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Panel, Screen } from '../kit/screen';
import { dayText } from '../kit/when';
import { peopleText } from '../stats/figures';

const api = createApi<PrivacyRoutes>();

const PROGRESS_MS = 3000;

function Status({ purge_on, is_due, people }: Retention): ReactElement {
  if (!purge_on) {
    return (
      <Alert title="No date is set">
        The data of {peopleText(people)} is kept until each is erased.
      </Alert>
    );
  }
  if (!is_due) {
    return (
      <Alert kind="warning" title={`Everyone will be erased on ${dayText(purge_on)}`}>
        That is {peopleText(people)} so far. Download the reports that you need before then.
      </Alert>
    );
  }
  return people > 0 ? (
    <Alert kind="warning" title="Erasure is under way">
      {peopleText(people)} to go. Clearing the date stops it, but brings nothing back.
    </Alert>
  ) : (
    <Alert kind="success" title="Everyone has been erased">
      The date was {dayText(purge_on)}.
    </Alert>
  );
}

export function RetentionScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const query = useQuery({
    queryKey: ['admin', 'retention', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/retention', { params })).data,
    refetchInterval: ({ state }) => (state.data?.is_due && state.data.people ? PROGRESS_MS : false),
  });
  return (
    <Screen
      title="Data retention"
      lead="Choose the day on which this promotion forgets its people."
    >
      <Loaded query={query} failure="The retention date could not be loaded.">
        {(retention) => {
          const isNew = (day: string | null): day is string =>
            day !== null && day !== retention.purge_on;
          return (
            <>
              <Status {...retention} />
              <RecordForm
                record={{ purge_on: retention.purge_on, is_understood: false }}
                revision={retention.revision}
                fields={({ purge_on }) => [
                  {
                    name: 'purge_on',
                    label: 'Erase everyone on',
                    control: optionalText({
                      type: 'date',
                      min: retention.earliest,
                      max: '9999-12-31',
                    }),
                    hint: `${dayText(retention.earliest)} or later. Leave it empty to keep the data.`,
                    alsoSets: () => ({ is_understood: false }),
                    half: true,
                  },
                  isNew(purge_on) && {
                    name: 'is_understood',
                    label:
                      "I understand that everyone in this promotion will be erased, and that this can't be undone",
                    control: checkbox,
                  },
                ]}
                validate={({ purge_on, is_understood }) =>
                  isNew(purge_on) && !is_understood
                    ? { is_understood: 'Check this box to set the date.' }
                    : {}
                }
                save={(body) =>
                  api('PUT /api/promotions/{promotion_id}/retention', { params, body })
                }
              />
            </>
          );
        }}
      </Loaded>
      <Panel title="On that day">
        <p>
          <strong>Erased:</strong> participants and coordinators, with their logs, answers,
          paintings, posts and messages. Teams, the roster and sent mail go too.
        </p>
        <p>
          <strong>Kept:</strong> the promotion's set-up and content, staff accounts, and the audit
          log without the names of those erased.
        </p>
      </Panel>
    </Screen>
  );
}
