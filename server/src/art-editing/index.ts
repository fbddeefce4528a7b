import type { Domain } from '../domain';

export const artEditingDomain: Domain = {};
