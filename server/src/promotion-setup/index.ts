import type { Domain } from '../domain';

export const promotionSetupDomain: Domain = {};
