import { subdomain as subdomainRule } from '@brushwork/contracts/api/promotion-setup';
import { SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import { eq, type SQL } from 'drizzle-orm';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import { promotions } from '../promotions/tables';

/** Names that a site needs for itself, or that people would take to be its own. */
const RESERVED = new Set(
  'admin api app assets cdn dashboard default ftp localhost login mail smtp sso static status www'.split(
    ' ',
  ),
);

async function isTaken(match: SQL): Promise<boolean> {
  return (await db().$count(promotions, match)) > 0;
}

/** Why a promotion cannot have a subdomain, if it cannot. */
export async function subdomainProblem(typed: string): Promise<string | undefined> {
  const { data: subdomain, error } = subdomainRule.safeParse(typed);
  if (error) return error.issues[0]?.message;
  const { baseDomain, dashboardHost } = config();
  if (RESERVED.has(subdomain) || `${subdomain}.${baseDomain}` === dashboardHost) {
    return 'This subdomain is reserved.';
  }
  const taken = await isTaken(eq(promotions.subdomain, subdomain));
  return taken ? 'This subdomain is already taken.' : undefined;
}

export async function domainProblem(domain: string): Promise<string | undefined> {
  const { baseDomain, dashboardHost } = config();
  if (domain === dashboardHost || `.${domain}`.endsWith(`.${baseDomain}`)) {
    return `This domain is reserved. For an address under ${baseDomain}, use the subdomain.`;
  }
  const taken = await isTaken(eq(promotions.domain, domain));
  return taken ? 'This domain is already taken.' : undefined;
}

export async function subdomainForCopy(original: string): Promise<string> {
  for (let number = 1; ; number += 1) {
    const ending = number === 1 ? '-copy' : `-copy-${number}`;
    const candidate = original.slice(0, SETUP_LIMITS.subdomainLength - ending.length) + ending;
    if (!(await isTaken(eq(promotions.subdomain, candidate)))) return candidate;
  }
}
