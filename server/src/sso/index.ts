import type { Domain } from '../domain';

export const ssoDomain: Domain = {};
