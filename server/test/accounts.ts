import type { Client } from './client';

export const account = (id: number) => `/api/users/${id}/account`;

export const sessionOf = async (client: Client) => (await client.get('/api/session')).data;

export const auditOf = async (master: Client, search: string) =>
  (await master.get(`/api/audit_entries?${search}`)).data;
