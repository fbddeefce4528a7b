import type {
  ListedCoordinator,
  PromotionSettings,
} from '@brushwork/contracts/api/promotion-setup';
import { LIMITS } from '@brushwork/contracts/limits';
import { useQuery } from '@brushwork/shared/platform';
import { Card, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../../kit/action-button';
import { EmptyList } from '../../kit/empty-list';
import { Loaded } from '../../kit/loaded';
import { refreshAdminData } from '../../kit/refresh';
import { Screen, Tag } from '../../kit/screen';
import { Table } from '../../kit/table/table';
import { api, saveSettings } from '../queries';
import { WithSettings } from './with-settings';

function Standing({ user }: ListedCoordinator): ReactElement {
  if (!user) return <Tag>Not registered yet</Tag>;
  if (user.role === 'Coordinator') return <Tag tone="good">Coordinator</Tag>;
  if (!user.is_verified) return <Tag tone="warning">Address not confirmed yet</Tag>;
  return <Tag tone="warning">{user.role}</Tag>;
}

function Coordinators({ settings }: { settings: PromotionSettings }): ReactElement {
  const { id, coordinators, revision } = settings;
  const listed = useQuery({
    queryKey: ['admin', 'promotion', id, 'coordinators'],
    queryFn: async () =>
      (await api('GET /api/promotions/{id}/coordinators', { params: { id } })).data,
  });
  const save = (addresses: string[]): Promise<unknown> =>
    saveSettings(settings, { coordinators: addresses, revision });
  const form = useForm({
    initial: { coordinators: '' },
    afterSave: { coordinators: '' },
    submit: (typed) =>
      save([...coordinators, ...typed.coordinators.split(/[,;\s]+/)]).finally(refreshAdminData),
  });

  return (
    <>
      <Card>
        <Form form={form}>
          <TextField
            label="Email address"
            hint="Separate several with commas."
            inputMode="email"
            autoComplete="off"
            maxLength={10 * LIMITS.emailLength}
            {...form.text('coordinators')}
          />
          <FormActions
            form={form}
            label="Add coordinator"
            disabled={form.values.coordinators.trim() === ''}
          />
        </Form>
      </Card>
      <Loaded query={listed} failure="Coordinators could not be loaded.">
        {(rows) =>
          rows.length === 0 ? (
            <EmptyList title="No coordinators yet" icon={<Users />} />
          ) : (
            <Table
              label="Coordinators"
              rows={rows.map((row) => ({ ...row, id: row.email }))}
              columns={[
                { heading: 'Email', cell: ({ email }) => email },
                { heading: 'Name', cell: ({ user }) => user?.name },
                { heading: 'Status', cell: (row) => <Standing {...row} /> },
              ]}
              actions={({ email }) => (
                <ActionButton
                  label="Remove"
                  about={email}
                  success="Saved!"
                  confirm={{
                    title: 'Remove this coordinator?',
                    text: `${email} can still take part, but loses the dashboard.`,
                    danger: true,
                  }}
                  write={() => save(coordinators.filter((other) => other !== email))}
                />
              )}
            />
          )
        }
      </Loaded>
    </>
  );
}

export function CoordinatorsScreen(): ReactElement {
  return (
    <Screen
      title="Coordinators"
      lead="Coordinators register like everyone else, and get the dashboard once they have confirmed their address."
    >
      <WithSettings>{(settings) => <Coordinators settings={settings} />}</WithSettings>
    </Screen>
  );
}
