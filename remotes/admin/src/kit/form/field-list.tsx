import type { FormState } from '@brushwork/shared/ui/forms';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Control } from './fields';
import styles from './form.module.css';

interface FieldOf<Values, Name extends keyof Values & string> {
  name: Name;
  label: string;
  control: Control<Values[Name]>;
  hint?: ReactNode;
  required?: boolean;
  disabled?: boolean;
  /** Shares its line with a neighbour where there is room. */
  half?: boolean;
  /** Other values that follow from a change to this one. */
  alsoSets?: (value: Values[Name], values: Values) => Partial<Values>;
}

/** A field whose control must fit the type of the value that it names. */
export type FieldSpec<Values> = {
  [Name in keyof Values & string]: FieldOf<Values, Name>;
}[keyof Values & string];

/** A field, a heading above those that follow, or `false` for one that is left out. */
export type FormItem<Values> = FieldSpec<Values> | { heading: string; hint?: ReactNode } | false;

export function isField<Values>(item: FormItem<Values>): item is FieldSpec<Values> {
  return item !== false && 'name' in item;
}

function BoundField<Values, Name extends keyof Values & string>(props: {
  field: FieldOf<Values, Name>;
  form: FormState<Values>;
}): ReactElement {
  const { form } = props;
  const { control, half, alsoSets, ...field } = props.field;
  const change = (value: Values[Name]): void =>
    form.set({ [field.name]: value, ...alsoSets?.(value, form.values) } as Partial<Values>);
  return (
    <div className={clsx(half && styles.half)}>
      {control({ ...field, ...form.choice(field.name), onChange: change })}
    </div>
  );
}

interface FieldListProps<Values> {
  form: FormState<Values>;
  items: readonly FormItem<Values>[];
}

export function FieldList<Values>({ form, items }: FieldListProps<Values>): ReactElement {
  return (
    <div className={styles.form}>
      <div className={styles.fields}>
        {items.map((item) => {
          if (isField(item)) return <BoundField key={item.name} field={item} form={form} />;
          return (
            item && (
              <div key={item.heading} className={styles.heading}>
                <h2>{item.heading}</h2>
                {item.hint && <p>{item.hint}</p>}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
