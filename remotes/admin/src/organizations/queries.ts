import type {
  Organization,
  OrganizationRoutes,
  Reseller,
} from '@brushwork/contracts/api/organizations';
import { createApi, useQuery } from '@brushwork/shared/platform';
import type { Option } from '../kit/form/fields';
import type { Loading } from '../kit/loaded';

export const api = createApi<OrganizationRoutes>();

const ALL = { page_size: 0 };

export async function allResellers(): Promise<Reseller[]> {
  return (await api('GET /api/resellers', { query: ALL })).data;
}

export async function allOrganizations(): Promise<Organization[]> {
  return (await api('GET /api/organizations', { query: ALL })).data;
}

export function useResellers(enabled = true): Loading<Reseller[]> {
  return useQuery({
    queryKey: ['admin', 'resellers', 'all'],
    queryFn: allResellers,
    enabled,
  });
}

export function useOrganizations(): Loading<Organization[]> {
  return useQuery({
    queryKey: ['admin', 'organizations', 'all'],
    queryFn: allOrganizations,
  });
}

export function optionsFrom(records: readonly { id: number; name: string }[]): Option<number>[] {
  return records.map(({ id, name }) => ({ value: id, label: name }));
}
