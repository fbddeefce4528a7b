import type { Domain } from '../domain';

export const reportsDomain: Domain = {};
