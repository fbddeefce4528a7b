import type { PromotionRow } from '@brushwork/contracts/api/promotion-list';
import { PROGRAM_LENGTHS } from '@brushwork/contracts/promotion-setup';
import { THEME_NAMES, THEMES, type ThemeName } from '@brushwork/contracts/themes';
import { addDays, ChoiceGroup, formatDay } from '@brushwork/shared/ui';
import { type Control, select } from '../../kit/form/fields';
import { optionsFrom } from '../../organizations/queries';
import styles from '../promotions.module.css';

export const programLength: Control<number> = select<number>(
  PROGRAM_LENGTHS.map((days) => ({ value: days, label: `${days / 7} Weeks` })),
);

/** A date field passes through days such as 0002-01-04 while its year is being typed. */
export const isWholeDay = (day: string): boolean => /^20\d\d-\d\d-\d\d$/.test(day);

export function lastDayText(values: {
  starts_on: string;
  program_length: number;
}): string | undefined {
  if (!isWholeDay(values.starts_on)) return undefined;
  return `The last day is ${formatDay(addDays(values.starts_on, values.program_length - 1), 'date')}.`;
}

/** The browser's list leaves out aliases, one of which may be the zone in use. */
export const timeZone: Control<string> = (field) => {
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', field.value])].sort();
  return select(zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') })))(field);
};

export const parentPromotion = (parents: readonly PromotionRow[]): Control<number | null> =>
  select<number | null>([{ value: null, label: 'None' }, ...optionsFrom(parents)]);

export const theme: Control<ThemeName> = ({
  required: _required,
  disabled: _disabled,
  ...field
}) => (
  <ChoiceGroup
    {...field}
    layout="tiles"
    className={styles.themes}
    options={THEME_NAMES.map((name) => {
      const { label, accent, pictureCategory } = THEMES[name];
      return {
        value: name,
        label,
        hint: pictureCategory && `Only pictures of ${pictureCategory}`,
        preview: <span className={styles.swatch} style={{ color: accent }} />,
      };
    })}
  />
);
