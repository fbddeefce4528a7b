import { LIBRARY_LIMITS } from '@brushwork/contracts/library';
import { SearchBox } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './browsing.module.css';

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps): ReactElement {
  return (
    <search className={styles.search}>
      <SearchBox
        label={label}
        value={value}
        maxLength={LIBRARY_LIMITS.searchLength}
        onChange={(event) => onChange(event.target.value)}
      />
    </search>
  );
}
