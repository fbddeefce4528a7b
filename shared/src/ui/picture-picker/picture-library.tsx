import type { LibraryPicture } from '@brushwork/contracts/api/art-supplies';
import { type ReactElement, useState } from 'react';
import { ChoiceGroup } from '../fields/choice-group';
import { Picture } from '../picture/picture';
import { Tabs, tabClass } from '../tabs/tabs';
import styles from './picture-picker.module.css';

export interface PictureLibraryProps {
  pictures: readonly LibraryPicture[];
  value: number | null;
  onChange: (id: number) => void;
}

export function PictureLibrary({ pictures, value, onChange }: PictureLibraryProps): ReactElement {
  const [category, setCategory] = useState<string | null>(null);
  const categories = [...new Set(pictures.map((picture) => picture.category))];
  const shown = pictures.filter((picture) => category === null || picture.category === category);

  return (
    <div className={styles.library}>
      {categories.length > 1 && (
        <Tabs label="Picture categories">
          {[null, ...categories].map((name) => (
            <button
              key={name}
              type="button"
              className={tabClass}
              aria-current={name === category || undefined}
              onClick={() => setCategory(name)}
            >
              <span className={styles.category}>{name ?? 'All'}</span>
            </button>
          ))}
        </Tabs>
      )}
      <ChoiceGroup
        label={<span className="visually-hidden">Library pictures</span>}
        layout="tiles"
        value={value}
        onChange={onChange}
        options={shown.map(({ id, name, thumbnail }) => ({
          value: id,
          label: name,
          preview: <Picture src={thumbnail.url} alt="" loading="lazy" />,
        }))}
      />
    </div>
  );
}
