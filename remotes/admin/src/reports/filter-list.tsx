import type { ReportField, ReportFilter } from '@brushwork/contracts/api/reports';
import { REPORT_LIMITS } from '@brushwork/contracts/reports';
import { Button } from '@brushwork/shared/ui';
import type { FieldErrors } from '@brushwork/shared/ui/forms';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Note, Row } from '../kit/screen';
import { FilterRow } from './filter-row';
import { gapIn } from './layout';
import styles from './reports.module.css';

interface FilterListProps {
  fields: readonly ReportField[];
  filters: readonly ReportFilter[];
  errors: FieldErrors;
  onChange: (filters: ReportFilter[]) => void;
}

export function FilterList({ fields, filters, errors, onChange }: FilterListProps): ReactElement {
  const hasGap = filters.some(gapIn);
  return (
    <section className={styles.part}>
      <div>
        <h3>Filters</h3>
        <Note>A row is shown only if it passes every filter.</Note>
      </div>
      {[...filters.entries()].map(([index, filter]) => (
        <FilterRow
          key={index}
          label={`Filter ${index + 1}`}
          fields={fields}
          filter={filter}
          errorOf={(part) => errors[`filters.${index}.${part}`]}
          onChange={(changed) => onChange(filters.with(index, changed))}
          onRemove={() => onChange(filters.toSpliced(index, 1))}
        />
      ))}
      <Row>
        <Button
          variant="secondary"
          icon={<Plus />}
          disabled={hasGap || filters.length >= REPORT_LIMITS.filters}
          onClick={() => onChange([...filters, { field: '', sign: 'is', value: '' }])}
        >
          Add filter
        </Button>
        {hasGap && <Note>Complete this filter before you add another.</Note>}
      </Row>
    </section>
  );
}
