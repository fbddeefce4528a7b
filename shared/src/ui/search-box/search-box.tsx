import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './search-box.module.css';

export interface SearchBoxProps extends ComponentProps<'input'> {
  /** Its placeholder, and its name for screen readers. */
  label: string;
  maxLength: number;
}

export function SearchBox({ label, className, ...input }: SearchBoxProps): ReactElement {
  return (
    <div className={clsx(styles.search, className)}>
      <Search size={20} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        {...input}
      />
    </div>
  );
}
