import { SamlStatusError } from '@node-saml/node-saml';
import { AuthorizationResponseError, ResponseBodyError } from 'openid-client';
import { causesOf } from '../platform/errors';
import { SignOnFault } from './identity';

const MAX_MESSAGE_LENGTH = 500;

function describe(error: Error): string {
  return error instanceof AuthorizationResponseError || error instanceof ResponseBodyError
    ? `The provider said ${error.error}. ${error.error_description ?? ''}`
    : error.message;
}

/** Sorts whatever a protocol's library threw. Its innermost cause is the most exact. */
export function faultFrom(error: unknown): SignOnFault {
  const causes = causesOf(error);
  const cause = causes.find((one) => one instanceof SignOnFault) ?? causes.at(-1);
  const message = (cause ? describe(cause) : '')
    .slice(0, MAX_MESSAGE_LENGTH)
    .replace(/[\p{Cc}\p{Surrogate}]/gu, ' ')
    .trim();
  if (cause instanceof SignOnFault) return new SignOnFault(cause.problem, message);
  const isDenied = error instanceof AuthorizationResponseError || error instanceof SamlStatusError;
  return new SignOnFault(isDenied ? 'denied' : 'refused', message);
}
