import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import {
  ApiError,
  errorMessage,
  toast,
  useNavigate,
  useSearchParams,
} from '@brushwork/shared/platform';
import { useState } from 'react';
import { isField } from '../../kit/form/field-list';
import { type RecordFormState, useRecordForm } from '../../kit/form/use-record-form';
import { useIdInAddress } from '../../organizations/address-filter';
import { api } from '../queries';
import { type Answers, createFrom, firstAnswers } from './answers';
import { type Known, STEPS, type Step } from './steps';

export interface Guide {
  form: RecordFormState<Answers>;
  step: Step;
  position: number;
  goTo: (position: number) => void;
}

async function requireFreeSubdomain(subdomain: string): Promise<void> {
  const { problem } = (await api('GET /api/promotions/address', { query: { subdomain } })).data;
  if (problem) throw new ApiError(422, { errors: [problem], fields: { subdomain: problem } });
}

/** One form across all the steps. Nothing is stored until the last, which makes everything at once. */
export function useGuide(known: Known): Guide {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const organization_id = useIdInAddress('org_id') ?? null;
  const [position, goTo] = useState(0);
  const step = STEPS[position] ?? STEPS[0];
  const isLast = position === STEPS.length - 1;
  const builtIn = known.organizations.find(({ is_default }) => is_default);

  const positionOf = (field: string | undefined, answers: Answers): number =>
    STEPS.findIndex(({ fields }) =>
      fields(answers, known)
        .filter(isField)
        .some(({ name }) => name === field),
    );

  async function create(answers: Answers): Promise<{ data: PromotionSettings }> {
    try {
      return await createFrom(answers);
    } catch (error) {
      const [field] = Object.keys(error instanceof ApiError ? error.fields : {});
      if (positionOf(field, answers) >= 0) goTo(positionOf(field, answers));
      // An error toast stays until it is dismissed, so it is kept for what no field can show.
      else toast.error(errorMessage(error));
      throw error;
    }
  }

  const form = useRecordForm<Answers, PromotionSettings | null>({
    record: firstAnswers(
      {
        organization_id,
        reseller_id: builtIn?.reseller_id ?? null,
        parent_promotion_id: Number(search.get('parent_id')) || null,
      },
      new Date(),
    ),
    fields: (answers) => step.fields(answers, known),
    validate: (answers) =>
      position === positionOf('launch_on', answers) &&
      answers.starts_on &&
      answers.launch_on > answers.starts_on
        ? { launch_on: 'Launch must be on or before the first day.' }
        : {},
    failure: 'An error occurred while saving!',
    stores: isLast,
    async save(answers) {
      if (isLast) return create(answers);
      if (position === positionOf('subdomain', answers))
        await requireFreeSubdomain(answers.subdomain);
      return { data: null };
    },
    onSaved: (created) =>
      created ? navigate(`/promotion/${created.id}/poster?new`) : goTo(position + 1),
  });
  return { form, step, position, goTo };
}
