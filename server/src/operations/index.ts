import type { Domain } from '../domain';

export const operationsDomain: Domain = {};
