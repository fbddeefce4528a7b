import { clsx } from 'clsx';
import type { Key, ReactElement, ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** Lines figures up on the right. */
  isNumber?: boolean;
  /** For long text. Where rows are cards, it has a line to itself. */
  isWide?: boolean;
}

export interface TableLayout<Row> {
  /** Its name for screen readers, in the plural: "Resellers". */
  label: string;
  /** The first column names the row. */
  columns: readonly Column<Row>[];
  /** Links and quiet buttons, in a last column. */
  actions?: (row: Row) => ReactNode;
  isHighlighted?: (row: Row) => boolean;
  /** For many columns with no link or button in them: lets the keyboard scroll it sideways. */
  mayScroll?: boolean;
}

function keyOf(row: object, index: number): Key {
  return 'id' in row ? String(row.id) : index;
}

/** Rows that are already loaded. Where it has no room, each row becomes a card. */
export function Table<Row extends object>({
  label,
  columns,
  rows,
  actions,
  isHighlighted,
  mayScroll,
}: TableLayout<Row> & { rows: readonly Row[] }): ReactElement {
  return (
    <div className={styles.frame} tabIndex={mayScroll ? 0 : undefined}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ heading, isNumber }) => (
              <th key={heading} scope="col" className={clsx(isNumber && styles.number)}>
                {heading}
              </th>
            ))}
            {actions && (
              <th scope="col" className={styles.number}>
                Actions
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf(row, index)} data-highlighted={isHighlighted?.(row) || undefined}>
              {columns.map(({ heading, cell, isNumber, isWide }, position) =>
                position === 0 ? (
                  <th key={heading} scope="row">
                    {cell(row)}
                  </th>
                ) : (
                  <td
                    key={heading}
                    data-heading={heading}
                    className={clsx(isNumber && styles.number, isWide && styles.wide)}
                  >
                    {cell(row)}
                  </td>
                ),
              )}
              {actions && (
                <td className={styles.actions}>
                  <div>{actions(row)}</div>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
