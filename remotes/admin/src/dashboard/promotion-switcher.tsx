import type { PromotionRow } from '@brushwork/contracts/api/promotion-list';
import { SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useManagedPromotion } from '../kit/managed-promotion';

interface PromotionSwitcherProps {
  promotions: readonly PromotionRow[];
  onChoose: (id: number) => void;
}

/** A parent and its children go together. The rest go by organization. */
function grouped(promotions: readonly PromotionRow[]): Map<string, PromotionRow[]> {
  const groups = new Map<string, PromotionRow[]>();
  for (const row of promotions) {
    const parent = row.is_parent
      ? row
      : promotions.find(({ id }) => id === row.parent_promotion_id);
    const name = parent ? `${row.organization.name}: ${parent.name}` : row.organization.name;
    groups.set(name, [...(groups.get(name) ?? []), row]);
  }
  return groups;
}

export function PromotionSwitcher({ promotions, onChoose }: PromotionSwitcherProps): ReactElement {
  const current = useManagedPromotion();
  return (
    <SelectField
      label="Promotion"
      value={current.id}
      onChange={({ target }) => onChoose(Number(target.value))}
    >
      {!promotions.some(({ id }) => id === current.id) && (
        <option value={current.id}>{current.name}</option>
      )}
      {[...grouped(promotions)].map(([name, members]) => (
        <optgroup key={name} label={name}>
          {members.map((row) => (
            <option key={row.id} value={row.id}>
              {row.name}
            </option>
          ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
