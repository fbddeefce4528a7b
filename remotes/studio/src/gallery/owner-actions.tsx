import type { Work } from '@brushwork/contracts/api/works';
import { errorMessage, toast, useMutation, usePromotion } from '@brushwork/shared/platform';
import { Alert, Button, ConfirmDialog, Dialog, pointsWord } from '@brushwork/shared/ui';
import { Pencil, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { GalleryChoiceForm } from '../works/gallery-choice-form';
import { saveFailure } from '../works/queries';
import { removeArt, reprocessArt, showOpenWork } from './queries';
import styles from './work-dialog.module.css';

/** What the artist alone can do with a finished work: post it, edit its words, take it down. */
export function OwnerActions({ work }: { work: Work }): ReactElement {
  const promotion = usePromotion();
  const [open, setOpen] = useState<'edit' | 'remove' | null>(null);
  const close = (): void => setOpen(null);
  const remove = useMutation({
    mutationFn: () => removeArt(work.id),
    onSuccess: () => {
      close();
      toast.success('Removed from the gallery. It is still in My Art.');
    },
  });
  const reprocess = useMutation({
    mutationFn: () => reprocessArt(work.id),
    onSuccess: () => toast.success('Painting it again. Your progress stays as it is.'),
    onError: (error) => toast.error(errorMessage(error)),
  });

  function handleSaved(saved: Work): void {
    showOpenWork(saved);
    close();
    toast.success(
      saved.public_gallery && !work.public_gallery ? 'Posted to the gallery.' : 'Changes saved.',
    );
  }

  return (
    <div className={styles.owner}>
      <p>
        {work.public_gallery
          ? 'Everyone in your program can see this.'
          : 'This painting is private.'}
      </p>
      <div className={styles.buttons}>
        <Button variant="secondary" icon={<Pencil />} onClick={() => setOpen('edit')}>
          Edit
        </Button>
        <Button
          variant={work.public_gallery ? 'secondary' : 'primary'}
          onClick={() => setOpen(work.public_gallery ? 'remove' : 'edit')}
        >
          {work.public_gallery ? 'Remove Art' : 'Post to gallery'}
        </Button>
        <Button
          variant="quiet"
          icon={<RotateCw />}
          busy={reprocess.isPending || work.status === 'painting'}
          onClick={() => reprocess.mutate()}
        >
          Reprocess
        </Button>
      </div>
      <Dialog open={open === 'edit'} size="small" title="About this painting" onClose={close}>
        <GalleryChoiceForm work={work} onSaved={handleSaved} />
      </Dialog>
      <ConfirmDialog
        open={open === 'remove'}
        title="Remove from the gallery?"
        confirmLabel="Remove Art"
        busy={remove.isPending}
        onConfirm={() => remove.mutate()}
        onClose={close}
      >
        <p>
          It stays in My Art and you keep your {pointsWord(2, promotion)}. You can post it again at
          any time.
        </p>
        {remove.error && <Alert kind="error">{saveFailure(remove.error)}</Alert>}
      </ConfirmDialog>
    </div>
  );
}
