import type { PromotionChanges, PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { and, eq } from 'drizzle-orm';
import { collectionStyles, styleCollections } from '../art-supplies/style-tables';
import { requireTimeZone } from '../calendar/zones';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { organizations, promotions } from '../promotions/tables';
import { domainProblem, subdomainProblem } from './addresses';

export const COLLECTION_FIELDS = ['collection_id', 'default_competition_collection_id'] as const;

export function usableCollections(): Promise<{ id: number; name: string }[]> {
  return db()
    .selectDistinct({ id: styleCollections.id, name: styleCollections.name })
    .from(styleCollections)
    .innerJoin(collectionStyles, eq(collectionStyles.collection_id, styleCollections.id))
    .orderBy(styleCollections.name);
}

function refuse(problem: string | undefined, field: string): void {
  if (problem) throw invalid(problem, field);
}

async function checkGrouping(changes: PromotionChanges, before?: PromotionSettings): Promise<void> {
  const { is_parent, parent_promotion_id: parentId } = { ...before, ...changes };
  if (is_parent && parentId) {
    throw invalid("A parent can't have a parent of its own.", 'parent_promotion_id');
  }
  if (parentId) {
    const parent = and(eq(promotions.id, parentId), eq(promotions.is_parent, true));
    if (parentId === before?.id || (await db().$count(promotions, parent)) === 0) {
      throw invalid('Choose another promotion that is a parent.', 'parent_promotion_id');
    }
  }
  if (!before) return;
  if (
    !is_parent &&
    (await db().$count(promotions, eq(promotions.parent_promotion_id, before.id)))
  ) {
    throw invalid('Move its child promotions out first.', 'is_parent');
  }
  const leavesParent = before.parent_promotion_id && parentId !== before.parent_promotion_id;
  if (leavesParent && before.participants_count > 0) {
    throw invalid(
      "The parent can't change once people have joined, as their history may use its activities.",
      'parent_promotion_id',
    );
  }
}

/** Checks all that depends on other records. The caller holds the lock on promotions' set-up. */
export async function checkSettings(
  changes: PromotionChanges,
  before?: PromotionSettings,
): Promise<void> {
  const { subdomain, domain, time_zone, organization_id } = changes;
  if (subdomain && subdomain !== before?.subdomain) {
    refuse(await subdomainProblem(subdomain), 'subdomain');
  }
  if (domain && domain !== before?.domain) refuse(await domainProblem(domain), 'domain');
  if (time_zone) {
    // An offset such as +02:00 passes for a zone here, but PostgreSQL reads its sign the other way.
    requireTimeZone(time_zone.replace(/^[+-]/, '?'));
  }
  if (
    organization_id &&
    !(await db().$count(organizations, eq(organizations.id, organization_id)))
  ) {
    throw invalid('Organization could not be found', 'organization_id');
  }
  for (const field of COLLECTION_FIELDS) {
    const id = changes[field];
    if (id && !(await usableCollections()).some((collection) => collection.id === id)) {
      throw invalid('Choose a collection that has at least one style.', field);
    }
  }
  await checkGrouping(changes, before);
}
