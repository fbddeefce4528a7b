import { Avatar, Button } from '@brushwork/shared/ui';
import {
  type CropArea,
  closePhoto,
  type Photo,
  PhotoCropper,
  PhotoDrop,
} from '@brushwork/shared/ui/picture-picker';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import styles from '../team/team.module.css';

/** A new photo, the address of the saved one, or none. */
export type TeamPhoto = { photo: Photo; area?: CropArea } | string | null;

interface PhotoFieldProps {
  value: TeamPhoto;
  onChange: (value: TeamPhoto) => void;
}

export function PhotoField({ value, onChange }: PhotoFieldProps): ReactElement {
  const photo = typeof value === 'string' ? undefined : value?.photo;
  useEffect(() => photo && (() => closePhoto(photo)), [photo]);

  const remove = (
    <Button variant="quiet" icon={<Trash2 />} onClick={() => onChange(null)}>
      Remove photo
    </Button>
  );
  if (photo) {
    return (
      <div className={styles.stack}>
        <PhotoCropper photo={photo} ratio={1} onChange={(area) => onChange({ photo, area })} />
        <div>{remove}</div>
      </div>
    );
  }
  return (
    <div className={styles.stack}>
      {typeof value === 'string' && (
        <div className={styles.buttons}>
          <span className={styles.photo}>
            <Avatar name="" src={value} size={72} />
          </span>
          {remove}
        </div>
      )}
      <PhotoDrop
        label={value ? 'Choose another photo' : 'Add a team photo (optional)'}
        onPhoto={(chosen) => onChange({ photo: chosen })}
      />
    </div>
  );
}
