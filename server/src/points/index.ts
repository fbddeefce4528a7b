import type { Domain } from '../domain';
import { memberJoined } from '../users/create';
import { openScore } from './ledger';

export const pointsDomain: Domain = {
  listeners: [memberJoined.listener(openScore)],
};
