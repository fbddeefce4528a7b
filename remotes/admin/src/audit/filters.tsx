import { useQuery, useSearchParams } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { type Option, select } from '../kit/form/fields';
import { optionsFrom } from '../organizations/queries';
import { api } from './api';

export interface Filter {
  promotion_id?: number;
  user_id?: number;
}

const ALL = { page_size: 0 };

/** It lives in the address, so that other screens can link to one person's entries. */
export function useFilter(): Filter {
  const [search] = useSearchParams();
  return {
    promotion_id: Number(search.get('promotion_id')) || undefined,
    user_id: Number(search.get('user_id')) || undefined,
  };
}

async function promotionOptions(): Promise<Option<number>[]> {
  const { data } = await api('GET /api/promotions', { query: ALL });
  return optionsFrom(data);
}

/** The staff, and whoever else has been chosen from an entry or from their own screen. */
async function personOptions(id: number | undefined): Promise<Option<number>[]> {
  const people = (await api('GET /api/staff', { query: ALL })).data;
  if (id && !people.some((person) => person.id === id)) {
    people.unshift((await api('GET /api/users/{id}/account', { params: { id } })).data);
  }
  return people.map((person) => ({ value: person.id, label: person.profile.full_name }));
}

interface FilterFieldProps {
  name: keyof Filter;
  label: string;
  /** What the empty choice is called. */
  all: string;
  load: (chosen: number | undefined) => Promise<Option<number>[]>;
}

function FilterField({ name, label, all, load }: FilterFieldProps): ReactElement {
  const [search, setSearch] = useSearchParams();
  const chosen = useFilter()[name];
  const { data = [], error } = useQuery({
    queryKey: ['admin', 'audit-options', name, chosen],
    queryFn: () => load(chosen),
  });
  return select<number | null>([{ value: null, label: all }, ...data])({
    name,
    label,
    value: chosen ?? null,
    error: error ? 'The choices could not be loaded.' : undefined,
    onChange(id) {
      const next = new URLSearchParams(search);
      if (id) next.set(name, String(id));
      else next.delete(name);
      setSearch(next, { replace: true });
    },
  });
}

export function Filters(): ReactElement {
  return (
    <>
      <FilterField
        name="promotion_id"
        label="Promotion"
        all="All promotions"
        load={promotionOptions}
      />
      <FilterField name="user_id" label="Person" all="Everyone" load={personOptions} />
    </>
  );
}
