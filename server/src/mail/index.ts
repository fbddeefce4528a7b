import type { Domain } from '../domain';
import { deliverJob } from './deliver';
import { pruneMail } from './prune';

export const mailDomain: Domain = { jobs: [deliverJob], sweep: pruneMail };
