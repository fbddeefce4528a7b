import type { Domain } from '../domain';

export const sessionLinksDomain: Domain = {};
