import { contentIn } from '../content/content';
import { fillText } from '../content/keywords';
import { promotionById } from '../promotions/queries';

export interface IdentifierWords {
  label: string;
  hint: string;
}

/** What a promotion calls its identifiers, and where people find theirs. A Master can edit both. */
export async function identifierWords(promotionId: number): Promise<IdentifierWords> {
  const item = (await contentIn(promotionId, 'eligibility')).find(
    ({ key }) => key === 'identifier',
  );
  const viewer = { user: null, promotion: await promotionById(promotionId) };
  return {
    label: fillText(item?.title || 'Employee ID', viewer),
    hint: fillText(item?.summary ?? '', viewer),
  };
}

export async function identifierLabel(promotionId: number): Promise<string> {
  return (await identifierWords(promotionId)).label;
}
