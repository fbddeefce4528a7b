import type { Domain } from '../domain';

export const userAdminDomain: Domain = {};
