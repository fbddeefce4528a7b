let responses = new Map<string, unknown>();

export function rememberBootResponses(byCall: Record<string, unknown>): void {
  responses = new Map(Object.entries(byCall));
}

/** For when something has happened that may have put the unused answers out of date. */
export function forgetBootResponses(): void {
  responses.clear();
}

export function takeBootResponse(call: string): unknown {
  const response = responses.get(call);
  responses.delete(call);
  return response;
}
