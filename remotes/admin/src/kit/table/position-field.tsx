import { SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './table.module.css';

interface PositionFieldProps<Item> {
  /** The whole list, in order. */
  items: readonly Item[];
  item: Item;
  about: string;
  /** Given the whole list in its new order. */
  onReorder: (items: Item[]) => unknown;
}

/** Shows an item's place in its list, and moves it to any other. */
export function PositionField<Item>(props: PositionFieldProps<Item>): ReactElement {
  const { items, item, about, onReorder } = props;
  const others = items.filter((other) => other !== item);
  return (
    <SelectField
      className={styles.position}
      label={<span className="visually-hidden">Position: {about}</span>}
      value={items.indexOf(item)}
      onChange={({ target }) => onReorder(others.toSpliced(Number(target.value), 0, item))}
    >
      {[...items.keys()].map((index) => (
        <option key={index} value={index}>
          {index + 1}
        </option>
      ))}
    </SelectField>
  );
}
