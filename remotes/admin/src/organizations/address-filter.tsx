import { useSearchParams } from '@brushwork/shared/platform';
import { SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';

type IdName = 'org_id' | 'reseller_id';

export function useIdInAddress(name: IdName): number | undefined {
  const [search] = useSearchParams();
  return Number(search.get(name)) || undefined;
}

interface AddressFilterProps {
  name: IdName;
  label: string;
  choices: readonly { id: number; name: string }[] | undefined;
}

/** Narrows a list to one organization or reseller. The choice lives in the address. */
export function AddressFilter({ name, label, choices = [] }: AddressFilterProps): ReactElement {
  const [, setSearch] = useSearchParams();
  return (
    <SelectField
      label={label}
      value={useIdInAddress(name) ?? ''}
      onChange={({ target }) => setSearch(target.value ? { [name]: target.value } : {})}
    >
      <option value="">All</option>
      {choices.map((choice) => (
        <option key={choice.id} value={choice.id}>
          {choice.name}
        </option>
      ))}
    </SelectField>
  );
}
