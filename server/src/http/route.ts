import type {
  BodyOf,
  ParamsOf,
  QueryOf,
  RouteDefinition,
  RouteTable,
} from '@brushwork/contracts/route';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { PromotionRecord } from '../promotions/queries';
import type { UserRecord } from '../users/tables';
import type { Visitor } from './visitor';

/** What the handler of a `file` route returns. */
export interface Download {
  body: Buffer | NodeJS.ReadableStream;
  contentType: string;
  /** Makes the browser save it under this name. */
  fileName?: string;
  /** For an address whose content never changes: who may keep a copy. */
  immutable?: 'public' | 'private';
}

/** The access rule has been applied, so it decides whether the user and promotion can be null. */
export type Call<Definition extends RouteDefinition> = Visitor &
  (Definition['access']['who'] extends 'anyone'
    ? unknown
    : { user: UserRecord; sessionId: number }) &
  (Definition['access'] extends { anyHost: true } ? unknown : { promotion: PromotionRecord }) & {
    params: ParamsOf<Definition>;
    query: QueryOf<Definition>;
    body: BodyOf<Definition>;
    request: FastifyRequest;
    reply: FastifyReply;
  };

type Answer<Definition extends RouteDefinition> = Definition['response'] extends z.ZodType
  ? z.input<Definition['response']>
  : Download;

export type Handlers<Table extends RouteTable> = {
  [Key in keyof Table]: (call: Call<Table[Key]>) => Promise<Answer<Table[Key]>>;
};

export interface Route {
  key: string;
  definition: RouteDefinition;
  handle: (call: object) => Promise<unknown>;
}

/** Pairs a table of calls from `contracts` with its handlers. A missing one does not compile. */
export function implement<Table extends RouteTable>(
  table: Table,
  handlers: NoInfer<Handlers<Table>>,
): Route[] {
  return Object.entries(table).map(([key, definition]) => ({
    key,
    definition,
    handle: handlers[key] as Route['handle'],
  }));
}
