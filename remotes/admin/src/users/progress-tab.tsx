import type { Account } from '@brushwork/contracts/api/user-admin';
import { USER_ADMIN_LIMITS } from '@brushwork/contracts/user-admin';
import { Link, useQuery } from '@brushwork/shared/platform';
import { pointsText } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { number, text } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Panel, Tag } from '../kit/screen';
import { Table } from '../kit/table/table';
import { dayText } from '../kit/when';
import { api } from './api';
import { useShownAccount } from './shown-account';

// `randomUUID` exists only on https and localhost.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

function PointsPanel({ account }: { account: Account }): ReactElement {
  const { id, total_points, corrections } = account;
  const [client_key, setKey] = useState(newKey);
  return (
    <Panel
      title="Points"
      lead={`They have ${pointsText(total_points, useManagedPromotion())}.`}
      actions={
        <FormButton
          label="Correct points"
          variant="secondary"
          title="Correct points"
          record={{ points: Number.NaN, reason: '' }}
          fields={[
            {
              name: 'points',
              label: 'Points',
              control: number({ step: 1 }),
              hint: 'A negative number takes points away. Finished works stay finished.',
              required: true,
            },
            {
              name: 'reason',
              label: 'Reason',
              control: text({ maxLength: USER_ADMIN_LIMITS.reasonLength }),
              hint: 'They see this beside the points.',
              required: true,
            },
          ]}
          save={(values) =>
            api('POST /api/users/{id}/point_corrections', {
              params: { id },
              body: { ...values, client_key },
            })
          }
          onSaved={() => setKey(newKey())}
        />
      }
    >
      {corrections.length > 0 && (
        <Table
          label="Corrections"
          rows={corrections}
          columns={[
            { heading: 'Reason', cell: ({ label }) => label },
            { heading: 'Counts on', cell: ({ recorded_on }) => dayText(recorded_on) },
            {
              heading: 'Points',
              cell: ({ points }) => points.toLocaleString('en-US', { signDisplay: 'always' }),
              isNumber: true,
            },
          ]}
        />
      )}
    </Panel>
  );
}

function BadgesPanel({ account }: { account: Account }): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const query = useQuery({
    queryKey: ['admin', 'custom-badges', promotion_id],
    queryFn: async () => {
      const { data } = await api('GET /api/promotions/{promotion_id}/badges', {
        params: { promotion_id },
      });
      return data.filter(({ category }) => category === 'custom');
    },
  });
  const award = (id: number): Promise<unknown> =>
    api('POST /api/promotions/{promotion_id}/badges/{id}/awards', {
      params: { promotion_id, id },
      body: { user_id: account.id },
    });
  return (
    <Panel title="Custom badges" lead="These are awarded by hand, and never taken back.">
      <Loaded query={query} failure="Badges could not be loaded.">
        {(badges) =>
          badges.length === 0 ? (
            <p>
              This promotion has none. Add one under{' '}
              <Link to={`/promotion/${promotion_id}/badges`}>Badges</Link>.
            </p>
          ) : (
            <Table
              label="Custom badges"
              rows={badges}
              columns={[{ heading: 'Badge', cell: ({ name }) => name }]}
              actions={({ id, name }) =>
                account.badge_ids.includes(id) ? (
                  <Tag tone="good">Awarded</Tag>
                ) : (
                  <ActionButton
                    label="Award"
                    about={name}
                    confirm={{
                      title: `Award ${name}?`,
                      text: `${account.profile.full_name} is told at once.`,
                    }}
                    write={() => award(id)}
                    success="The badge is awarded."
                  />
                )
              }
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

export function ProgressTab(): ReactElement {
  const account = useShownAccount();
  const { id, has_current_work } = account;
  return (
    <>
      <PointsPanel account={account} />
      <Panel
        title="Current work"
        lead={
          has_current_work
            ? 'They have a painting under way.'
            : 'They have yet to choose their next picture.'
        }
        actions={
          has_current_work && (
            <ActionButton
              label="Remove current work"
              confirm={{
                title: 'Remove their current work?',
                text: 'They keep their points, which will reveal the next picture that they choose.',
                danger: true,
              }}
              write={() => api('DELETE /api/users/{id}/current_work', { params: { id } })}
              success="The work has been removed."
            />
          )
        }
      />
      <BadgesPanel account={account} />
    </>
  );
}
