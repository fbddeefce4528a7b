import type { Domain } from '../domain';

export const videosDomain: Domain = {};
