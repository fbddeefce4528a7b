import type { DeployToken } from '@brushwork/contracts/api/remotes';
import { and, eq, isNull } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { bearerToken } from '../http/bearer';
import { now } from '../platform/clock';
import { db, onlyRow, transaction } from '../platform/database/database';
import { forbidden, notFound, Refusal } from '../platform/errors';
import { hashToken, randomToken } from '../platform/tokens';
import { recordChange } from './history';
import { deployTokens } from './tables';

export type TokenRecord = typeof deployTokens.$inferSelect;

/** Lets a secret scanner recognise a token that has leaked. */
const SECRET_PREFIX = 'bw_deploy_';

export const describeToken = ({ id, label }: TokenRecord): string => `token ${id} (${label})`;

export function makeToken(
  name: string,
  label: string,
  actor: string,
): Promise<TokenRecord & { secret: string }> {
  const secret = SECRET_PREFIX + randomToken();
  return transaction(async () => {
    const token = onlyRow(
      await db()
        .insert(deployTokens)
        .values({ name, label, secret_hash: hashToken(secret), created_by: actor })
        .returning(),
    );
    await recordChange({ name, actor, action: 'token made', detail: describeToken(token) });
    return { ...token, secret };
  });
}

export function revokeToken(id: number, actor: string): Promise<TokenRecord> {
  return transaction(async () => {
    const [token] = await db()
      .update(deployTokens)
      .set({ revoked_at: now() })
      .where(and(eq(deployTokens.id, id), isNull(deployTokens.revoked_at)))
      .returning();
    if (!token) throw notFound(`An active token with the id ${id}`);
    const detail = describeToken(token);
    await recordChange({ name: token.name, actor, action: 'token revoked', detail });
    return token;
  });
}

/** The request's deploy token, if it is good for the remote that the path names. */
export async function requireToken({ headers, params }: FastifyRequest): Promise<TokenRecord> {
  const secret = bearerToken(headers);
  if (!secret) throw new Refusal(401, 'A deploy token is required.');
  const [token] = await db()
    .update(deployTokens)
    .set({ last_used_at: now() })
    .where(and(eq(deployTokens.secret_hash, hashToken(secret)), isNull(deployTokens.revoked_at)))
    .returning();
  if (!token) throw new Refusal(401, 'The deploy token is not known, or has been revoked.');
  if (token.name !== (params as { name?: string }).name) {
    throw forbidden(`This deploy token is good for ${token.name} only.`);
  }
  return token;
}

export function presentToken({ secret_hash: _, ...token }: TokenRecord): DeployToken {
  return {
    ...token,
    created_at: token.created_at.toISOString(),
    last_used_at: token.last_used_at?.toISOString() ?? null,
    revoked_at: token.revoked_at?.toISOString() ?? null,
  };
}
