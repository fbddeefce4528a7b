import type { Domain } from '../domain';

export const secondFactorDomain: Domain = {};
