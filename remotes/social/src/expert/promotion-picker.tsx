import type { ExpertPromotion } from '@brushwork/contracts/api/experts';
import { SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';

interface PromotionPickerProps {
  promotions: ExpertPromotion[];
  chosen: ExpertPromotion;
  onChoose: (id: number) => void;
}

export function PromotionPicker({
  promotions,
  chosen,
  onChoose,
}: PromotionPickerProps): ReactElement {
  const organizations = [...new Set(promotions.map((promotion) => promotion.organization_name))];
  return (
    <SelectField
      label="Promotion"
      value={chosen.id}
      onChange={(event) => onChoose(Number(event.target.value))}
    >
      {organizations.toSorted().map((organization) => (
        <optgroup key={organization} label={organization}>
          {promotions
            .filter((promotion) => promotion.organization_name === organization)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
