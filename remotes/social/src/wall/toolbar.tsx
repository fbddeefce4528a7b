import { WALL_LIMITS, WALL_SORTS, type WallSort } from '@brushwork/contracts/wall';
import { useSearchParams } from '@brushwork/shared/platform';
import { Button, SearchBox } from '@brushwork/shared/ui';
import { Heart, MessageCircle } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import styles from './wall.module.css';

const SORTS = [
  { key: 'popular', label: 'Popular', icon: <Heart /> },
  { key: 'comments', label: 'Comments', icon: <MessageCircle /> },
] as const;

export interface Arrangement {
  search: string;
  sort: WallSort;
}

/** The search and the order, which are kept in the address. */
export function useArrangement(): [Arrangement, (next: Arrangement) => void] {
  const [params, setParams] = useSearchParams();
  const search = (params.get('search') ?? '').slice(0, WALL_LIMITS.searchLength);
  const sort = WALL_SORTS.find((key) => key === params.get('sort')) ?? 'newest';

  function arrange(next: Arrangement): void {
    const changed = new URLSearchParams(params);
    for (const [name, value] of Object.entries(next)) {
      const isDefault = value === (name === 'sort' ? 'newest' : '');
      if (isDefault) changed.delete(name);
      else changed.set(name, value);
    }
    setParams(changed, { replace: true, preventScrollReset: true });
  }
  return [{ search, sort }, arrange];
}

export function Toolbar(): ReactElement {
  const [{ search, sort }, arrange] = useArrangement();
  const [text, setText] = useState(search);
  const [applied, setApplied] = useState(search);
  if (applied !== search) {
    setApplied(search);
    // A link to the plain wall empties the box.
    if (!search) setText('');
  }

  function type(next: string): void {
    setText(next);
    if (!next) arrange({ search: '', sort: sort === 'popular' ? 'newest' : sort });
    else if (next.endsWith(' ')) arrange({ search: next.trim(), sort });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    arrange({ search: text.trim(), sort });
  }

  return (
    <div className={styles.toolbar}>
      <search>
        <form onSubmit={submit}>
          <SearchBox
            label="Search posts"
            maxLength={WALL_LIMITS.searchLength}
            value={text}
            onChange={(event) => type(event.target.value)}
          />
        </form>
      </search>
      <fieldset aria-label="Sort by" className={styles.sorts}>
        {SORTS.map(({ key, label, icon }) => (
          <Button
            key={key}
            variant="secondary"
            icon={icon}
            aria-pressed={sort === key}
            onClick={() => arrange({ search, sort: sort === key ? 'newest' : key })}
          >
            <span>{label}</span>
          </Button>
        ))}
      </fieldset>
    </div>
  );
}
