import type { Domain } from '../domain';

export const auditDomain: Domain = {};
