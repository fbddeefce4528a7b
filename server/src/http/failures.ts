import { LIMITS } from '@brushwork/contracts/limits';
import type { Failure } from '@brushwork/contracts/route';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { isConnectionFailure } from '../platform/database/outage';
import { causesOf, Outage, Refusal } from '../platform/errors';
import { log } from '../platform/log';
import { sendFailurePage } from './failure-page';

const MAX_REPORTED_PROBLEMS = 20;
const RETRY_AFTER_SECONDS = 5;

/** Fastify's own refusals, in plainer words. */
const FRAMEWORK_MESSAGES: Record<string, string> = {
  FST_ERR_CTP_INVALID_JSON_BODY: 'The request body is not valid JSON.',
  FST_ERR_CTP_BODY_TOO_LARGE: `The request body is too large. The limit is ${LIMITS.jsonBodyBytes / 1024} KB.`,
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'The request body must be sent as application/json.',
};

const isOutage = (error: unknown): boolean =>
  isConnectionFailure(error) || causesOf(error).some((cause) => cause instanceof Outage);

interface Problem {
  instancePath: string;
  message?: string;
}

function describeProblems(problems: Problem[]): Failure {
  const errors: string[] = [];
  const fields = new Map<string, string>();
  for (const { instancePath, message = 'Invalid input' } of problems.slice(
    0,
    MAX_REPORTED_PROBLEMS,
  )) {
    const field = instancePath.slice(1).replaceAll('/', '.');
    if (fields.has(field)) continue;
    // Zod's own messages don't say which input they are about; ours do.
    const isGeneric = /^(Invalid|Too (big|small)|Unrecognized)/.test(message);
    errors.push(isGeneric ? `${field || 'Request body'}: ${message}` : message);
    if (field) fields.set(field, message);
  }
  return { errors, fields: Object.fromEntries(fields) };
}

/** Turns whatever was thrown into the API's one failure shape. */
export function sendFailure(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const send = (status: number, failure: Failure): void => {
    reply.code(status).header('cache-control', 'no-store');
    const wantsPage = status >= 500 && request.headers.accept?.includes('text/html');
    if (wantsPage) sendFailurePage(reply, failure.errors.join(' '));
    else reply.type('application/json').send(failure);
  };

  if (error instanceof Refusal) {
    reply.headers(error.headers ?? {});
    send(error.status, { errors: [error.message], fields: error.fields });
  } else if (hasZodFastifySchemaValidationErrors(error)) {
    send(422, describeProblems(error.validation));
  } else if (error.statusCode && error.statusCode < 500) {
    send(error.statusCode, { errors: [FRAMEWORK_MESSAGES[error.code] ?? error.message] });
  } else {
    const route = request.routeOptions.url;
    log.error({ err: error, request: request.id, route }, 'A request failed');
    if (isOutage(error)) {
      reply.header('retry-after', RETRY_AFTER_SECONDS);
      send(503, { errors: ['The service is briefly unavailable. Please try again.'] });
    } else {
      send(500, { errors: ['Unexpected Error. Status: 500'] });
    }
  }
}
