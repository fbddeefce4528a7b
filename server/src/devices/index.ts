import type { Domain } from '../domain';

export const devicesDomain: Domain = {};
