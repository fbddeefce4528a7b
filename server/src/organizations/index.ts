import type { Domain } from '../domain';

export const organizationsDomain: Domain = {};
