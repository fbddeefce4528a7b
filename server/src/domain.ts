import type { Banner } from '@brushwork/contracts/api/sessions';
import type { Tag } from '@brushwork/contracts/tags';
import type { FastifyInstance } from 'fastify';
import type { SubjectGuards } from './http/access';
import type { Route } from './http/route';
import type { Visitor } from './http/visitor';
import type { Listener } from './platform/domain-events';
import type { Job } from './platform/jobs';
import type { PersonalData } from './privacy/personal-data';
import type { PromotionRecord } from './promotions/queries';

/** What a domain tells the shell about a visitor. */
export interface SessionFacts {
  tags?: Tag[];
  counters?: Record<string, number>;
  banners?: Banner[];
}

/** All that one folder adds to the server. `domains.ts` lists them. */
export interface Domain {
  routes?: Route[];
  /** Guards for the subjects that the domain owns. */
  guards?: Partial<SubjectGuards>;
  /** What it does when other domains emit their events. */
  listeners?: Listener[];
  jobs?: Job[];
  /** For each of its columns that points at a user, what their download says of it. */
  personalData?: PersonalData[];
  sessionFacts?: (visitor: Visitor) => SessionFacts | Promise<SessionFacts>;
  /** Runs once a minute on every node. It asks what is due, and claims it with `once`. */
  sweep?: () => Promise<void>;
  /** The same for each promotion that is not closed, on that promotion's clock. */
  sweepPromotion?: (promotion: PromotionRecord) => Promise<void>;
  /** Adds addresses outside the API, such as pages and built files. */
  pages?: (app: FastifyInstance) => void | Promise<void>;
  /** Runs at every start, after the migrations and the starter set and before any request. */
  start?: () => Promise<void>;
  stop?: () => Promise<void> | void;
}
