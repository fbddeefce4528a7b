import type { Domain } from '../domain';

export const statsDomain: Domain = {};
