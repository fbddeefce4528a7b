import type { Domain } from '../domain';

export const locationEditingDomain: Domain = {};
