import type { Domain } from '../domain';

export const dashboardDomain: Domain = {};
