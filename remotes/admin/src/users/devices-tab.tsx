import type { DeviceRoutes } from '@brushwork/contracts/api/devices';
import { createApi, useQuery } from '@brushwork/shared/platform';
import { Watch } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { EmptyList } from '../kit/empty-list';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Panel } from '../kit/screen';
import { Table } from '../kit/table/table';
import { instantText } from '../kit/when';
import { useShownAccount } from './shown-account';

const api = createApi<DeviceRoutes>();

export function DevicesTab(): ReactElement {
  const { id } = useShownAccount();
  const { flags, time_zone } = useManagedPromotion();
  const query = useQuery({
    queryKey: ['admin', 'user', id, 'devices'],
    queryFn: async () => (await api('GET /api/users/{id}/devices', { params: { id } })).data,
    staleTime: 0,
  });
  return (
    <Panel
      title="Devices"
      lead={
        flags.is_devices_enabled
          ? "Each has a token that sends this person's steps and minutes. Only they can make one."
          : 'Devices are off in this promotion, so no token is accepted.'
      }
    >
      <Loaded query={query} failure="Devices could not be loaded.">
        {(devices) =>
          devices.length === 0 ? (
            <EmptyList title="No device is connected" icon={<Watch />} />
          ) : (
            <Table
              label="Devices"
              rows={devices}
              columns={[
                { heading: 'Name', cell: ({ name }) => name },
                { heading: 'Added', cell: ({ created_at }) => instantText(created_at, time_zone) },
                {
                  heading: 'Last used',
                  cell: ({ last_used_at }) =>
                    last_used_at ? instantText(last_used_at, time_zone) : 'Never',
                },
              ]}
              actions={({ id: device_id, name }) => (
                <ActionButton
                  label="Revoke"
                  about={name}
                  success="Token revoked"
                  failure="Could not revoke the token."
                  confirm={{
                    title: 'Revoke this token?',
                    text: `"${name}" will be refused from now on. What it has sent stays.`,
                    danger: true,
                  }}
                  write={() =>
                    api('DELETE /api/users/{id}/devices/{device_id}', { params: { id, device_id } })
                  }
                />
              )}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
