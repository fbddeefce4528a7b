import type { Domain } from '../domain';

export const programEditingDomain: Domain = {};
