import type { Domain } from '../domain';

export const eligibilityDomain: Domain = {};
