import type { Domain } from '../domain';

export const contentEditingDomain: Domain = {};
