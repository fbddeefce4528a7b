import type { Subject } from '@brushwork/contracts/access';
import type { RouteDefinition } from '@brushwork/contracts/route';
import contentDisposition from 'content-disposition';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { audited } from '../audit/record';
import { forbidden } from '../platform/errors';
import { onRequestClock } from '../promotions/preview';
import { noteActivity } from '../sessions/idle';
import { enforceRule, enforceSubject, type SubjectGuard, type SubjectGuards } from './access';
import { ANSWER_COMPRESSION } from './compression';
import { hasOwnOrigin } from './origin';
import type { Download, Route } from './route';
import { routeSchema } from './route-schema';
import { identify, type Visitor } from './visitor';

interface Admission {
  visitor: Visitor;
  /** The ids in the path, read and allowed by their guards. */
  subjects: Record<string, unknown>;
}

type NamedGuard = readonly [param: string, guard: SubjectGuard<unknown>];

const admissions = new WeakMap<FastifyRequest, Admission>();

function guardsFor({ key, definition }: Route, guards: Partial<SubjectGuards>): NamedGuard[] {
  return Object.entries(definition.params ?? {})
    .filter((param): param is [string, Subject] => typeof param[1] === 'string')
    .map(([name, subject]) => {
      const guard = guards[subject];
      if (!guard) throw new Error(`${key} names the subject "${subject}", which has no guard.`);
      return [name, guard];
    });
}

async function admit(
  request: FastifyRequest,
  { access }: RouteDefinition,
  guards: NamedGuard[],
): Promise<Admission> {
  const visitor = await identify(request.headers);
  return onRequestClock(request, visitor, async () => {
    enforceRule(access, visitor);
    const isWrite = request.method !== 'GET' && request.method !== 'HEAD';
    if (isWrite && !access.token && !hasOwnOrigin(request.headers)) {
      throw forbidden("A write needs an Origin header that matches the site's address.");
    }
    const params = request.params as Record<string, string>;
    const subjects: Admission['subjects'] = {};
    for (const [name, guard] of guards) {
      subjects[name] = await enforceSubject(guard, params[name] ?? '', visitor);
    }
    if (isWrite) await noteActivity(visitor);
    return { visitor, subjects };
  });
}

function sendDownload(reply: FastifyReply, download: Download): FastifyReply {
  if (download.immutable) {
    reply.header('cache-control', `${download.immutable}, max-age=31536000, immutable`);
  }
  if (download.fileName) reply.header('content-disposition', contentDisposition(download.fileName));
  return reply.type(download.contentType).send(download.body);
}

/** Puts a declared call on the server, behind its access rule and its schemas. */
export function registerRoute(
  app: FastifyInstance,
  route: Route,
  allGuards: Partial<SubjectGuards>,
): void {
  const { definition } = route;
  const [method = '', path = ''] = route.key.split(' ');
  const guards = guardsFor(route, allGuards);

  app.route({
    method,
    url: path.replace(/\{(\w+)\}/g, ':$1'),
    schema: routeSchema(definition),
    config: { definition },
    compress: definition.response === 'file' ? undefined : ANSWER_COMPRESSION,

    // Before the body is read, so that a caller who is refused costs nothing.
    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store');
      admissions.set(request, await admit(request, definition, guards));
    },

    async handler(request, reply) {
      const admission = admissions.get(request);
      if (!admission) throw forbidden();
      const { visitor, subjects } = admission;
      const params = { ...(request.params as object), ...subjects };
      reply.code(definition.status ?? 200);
      const call = { params, query: request.query, body: request.body, request, reply, ...visitor };
      const answer = await onRequestClock(request, visitor, () =>
        audited(route, call, () => route.handle(call)),
      );
      return definition.response === 'file' ? sendDownload(reply, answer as Download) : answer;
    },
  });
}
