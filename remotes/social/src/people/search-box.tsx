import { FRIEND_LIMITS } from '@brushwork/contracts/friends';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './people.module.css';

export function SearchBox({
  label,
  ...input
}: { label: string } & ComponentProps<'input'>): ReactElement {
  return (
    <div className={styles.search}>
      <Search size={20} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        maxLength={FRIEND_LIMITS.searchLength}
        {...input}
      />
    </div>
  );
}
