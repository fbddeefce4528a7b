import type { Domain } from '../domain';
import { deliverJob } from './deliver';

export const mailDomain: Domain = { jobs: [deliverJob] };
