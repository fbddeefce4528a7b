import type { Device, DeviceRoutes, NewDevice } from '@brushwork/contracts/api/devices';
import { createApi, queryClient, queryOptions } from '@brushwork/shared/platform';

const api = createApi<DeviceRoutes>();

export const devicesQuery = queryOptions({
  queryKey: ['studio', 'devices'],
  queryFn: async (): Promise<Device[]> => (await api('GET /api/devices')).data,
  staleTime: 0,
});

export function refreshDevices(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: devicesQuery.queryKey });
}

/** The list is refreshed after a failure too: the answer may have been all that was lost. */
export async function addDevice(name: string): Promise<NewDevice> {
  return (await api('POST /api/devices', { body: { name } }).finally(refreshDevices)).data;
}

export async function revokeDevice(id: number): Promise<void> {
  await api('DELETE /api/devices/{id}', { params: { id } }).finally(refreshDevices);
}
