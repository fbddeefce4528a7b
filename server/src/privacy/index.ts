import type { Domain } from '../domain';

export const privacyDomain: Domain = {};
