import type { Entry } from '@brushwork/contracts/api/entries';
import { LIMITS } from '@brushwork/contracts/limits';
import { useMutation, useTags } from '@brushwork/shared/platform';
import { Button, Card, formatDay, TextArea } from '@brushwork/shared/ui';
import { NotebookPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { saveFailure } from '../works/queries';
import styles from './day.module.css';
import type { NoteDrafts } from './note-drafts';
import { saveNote } from './queries';

interface DayNoteProps {
  entry: Entry;
  drafts: NoteDrafts;
}

export function DayNote({ entry, drafts }: DayNoteProps): ReactNode {
  const day = entry.recorded_on;
  const draft = drafts.byDay[day];
  const text = draft ?? entry.notes;
  const isImpersonated = useTags().includes('Impersonated');
  const [isAsked, setAsked] = useState(false);
  const [isEdited, setEdited] = useState(false);
  const save = useMutation({
    mutationFn: (notes: string) => saveNote(day, notes),
    onSuccess: (_, notes) => drafts.settle(day, notes),
  });

  function type(typed: string): void {
    setEdited(true);
    drafts.type(day, typed);
    if (!save.isPending) drafts.settle(day, entry.notes);
  }

  if (isImpersonated) return null;
  // An empty note stays folded away, so that the activities come sooner on a phone.
  if (text === '' && !isAsked && !isEdited) {
    return (
      !entry.locked && (
        <Button variant="quiet" icon={<NotebookPen />} onClick={() => setAsked(true)}>
          Add a private note
        </Button>
      )
    );
  }
  return (
    <Card className={styles.card}>
      <TextArea
        label={`Note for ${formatDay(day)}`}
        hint="Only you can see this. Your colleagues and program staff can't."
        rows={3}
        autoFocus={isAsked}
        value={text}
        maxLength={LIMITS.noteLength}
        readOnly={entry.locked}
        error={save.error && saveFailure(save.error)}
        onChange={(event) => type(event.target.value)}
      />
      {!entry.locked && (
        <div className={styles.noteFoot}>
          <p role="status">
            {draft === undefined ? save.isSuccess && 'Note saved.' : 'Not saved yet'}
          </p>
          <Button variant="secondary" busy={save.isPending} onClick={() => save.mutate(text)}>
            Save note
          </Button>
        </div>
      )}
    </Card>
  );
}
