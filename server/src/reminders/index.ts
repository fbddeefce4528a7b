import type { Domain } from '../domain';
import { roundJob, startRounds } from './morning-round';

export const remindersDomain: Domain = { jobs: [roundJob], sweepPromotion: startRounds };
