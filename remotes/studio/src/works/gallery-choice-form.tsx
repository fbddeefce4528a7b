import type { Work } from '@brushwork/contracts/api/works';
import { LIMITS } from '@brushwork/contracts/limits';
import { ApiError, useMutation } from '@brushwork/shared/platform';
import { Alert, Button, TextArea, TextField } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import styles from './gallery-choice-form.module.css';
import { saveFailure, saveWork } from './queries';

interface GalleryChoiceFormProps {
  work: Work;
  onSaved?: (work: Work) => void;
}

/** Names a finished work, and posts it or keeps it private. */
export function GalleryChoiceForm({ work, onSaved }: GalleryChoiceFormProps): ReactElement {
  const [title, setTitle] = useState(work.title || (work.picture_name ?? ''));
  const [description, setDescription] = useState(work.description);
  const save = useMutation({
    mutationFn: (isPublic: boolean) =>
      saveWork(work.id, { title, description, public_gallery: isPublic }),
    onSuccess: (saved) => onSaved?.(saved),
  });
  const fields = save.error instanceof ApiError ? save.error.fields : {};
  const source = work.works_image_id === null ? 'your original photo' : 'the original picture';

  function choiceButton(isPublic: boolean, label: string): ReactElement {
    return (
      <Button
        variant={isPublic ? 'primary' : 'secondary'}
        busy={save.isPending && save.variables === isPublic}
        disabled={save.isPending && save.variables !== isPublic}
        onClick={() => save.mutate(isPublic)}
      >
        {label}
      </Button>
    );
  }

  // There is no default button, so that Enter in the title never posts by accident.
  return (
    <div className={styles.form}>
      <TextField
        label="Title"
        value={title}
        maxLength={LIMITS.workTitleLength}
        error={fields.title}
        onChange={(event) => setTitle(event.target.value)}
      />
      <TextArea
        label="Description (optional)"
        rows={2}
        value={description}
        maxLength={LIMITS.workDescriptionLength}
        error={fields.description}
        onChange={(event) => setDescription(event.target.value)}
      />
      <p className={styles.audience}>
        Once it is posted, everyone in your program can see the painting, your name, these words and{' '}
        {source}. A private work stays in My Art.
      </p>
      {save.error && <Alert kind="error">{saveFailure(save.error)}</Alert>}
      <div className={styles.choices}>
        {choiceButton(true, work.public_gallery ? 'Save changes' : 'Post to gallery')}
        {!work.public_gallery && choiceButton(false, 'Keep private')}
      </div>
    </div>
  );
}
