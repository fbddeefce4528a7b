import { failure } from '@brushwork/contracts/api/schemas';
import type { RouteDefinition } from '@brushwork/contracts/route';
import type { FastifySchema } from 'fastify';
import { z } from 'zod';

/** A declaration in the form that Fastify validates by. */
export function routeSchema({
  params,
  query,
  body,
  response,
  status,
}: RouteDefinition): FastifySchema {
  const paramSchemas = Object.entries(params ?? {}).map(([name, param]) => [
    name,
    // A subject's own guard has read its id by now.
    typeof param === 'string' ? z.string().describe(`Subject: ${param}`) : param,
  ]);
  return {
    ...(params && { params: z.object(Object.fromEntries(paramSchemas)) }),
    ...(query && { querystring: query }),
    ...(typeof body === 'object' && { body }),
    response: { default: failure, ...(response !== 'file' && { [status ?? 200]: response }) },
  };
}
