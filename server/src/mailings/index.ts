import type { Domain } from '../domain';

export const mailingsDomain: Domain = {};
