import type { Work } from '@brushwork/contracts/api/works';
import { errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import { Alert, Button, ConfirmDialog, EmptyState } from '@brushwork/shared/ui';
import { Flag } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { api } from '../api';
import { refreshWorks } from '../works/queries';
import styles from './work-dialog.module.css';

async function setFlag(id: number, is_flagged: boolean): Promise<void> {
  await api('PUT /api/works/report', { body: { id, is_flagged } });
}

export function ReportArt({
  id,
  onReported,
}: {
  id: number;
  onReported: () => void;
}): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  const report = useMutation({
    mutationFn: () => setFlag(id, true),
    onSuccess() {
      onReported();
      void refreshWorks();
    },
  });
  return (
    <div className={styles.report}>
      <Button variant="quiet" icon={<Flag />} onClick={() => setIsAsking(true)}>
        Report Art
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Report Art"
        confirmLabel="Report Art"
        busy={report.isPending}
        onConfirm={() => report.mutate()}
        onClose={() => setIsAsking(false)}
      >
        <p>This painting is hidden until it is restored. Its artist is not told who reported it.</p>
        {report.error && <Alert kind="error">{errorMessage(report.error)}</Alert>}
      </ConfirmDialog>
    </div>
  );
}

interface RestoreProps {
  id: number;
  label: string;
  onRestored?: () => void;
}

function Restore({ id, label, onRestored }: RestoreProps): ReactElement {
  const restore = useMutation({
    async mutationFn() {
      await setFlag(id, false);
      await refreshWorks();
    },
    onSuccess: () => onRestored?.(),
    onError: (error) => toast.error(errorMessage(error)),
  });
  return (
    <Button variant="secondary" busy={restore.isPending} onClick={() => restore.mutate()}>
      {label}
    </Button>
  );
}

/** What a reporter sees in place of the painting. */
export function Reported(props: Omit<RestoreProps, 'label'>): ReactElement {
  return (
    <EmptyState
      icon={<Flag />}
      title="You reported this painting"
      action={<Restore label="Unreport Art" {...props} />}
    >
      It stays hidden unless a moderator restores it.
    </EmptyState>
  );
}

/** Only its artist and their moderators are sent a flagged work, and they choose to look. */
export function FlagVeil({ work, children }: { work: Work; children: ReactNode }): ReactNode {
  const [isLifted, setIsLifted] = useState(false);
  if (!work.is_flagged) return children;
  return (
    <div className={styles.about}>
      <Alert kind="warning">This painting was reported, and is hidden until it is restored.</Alert>
      <div className={styles.veilButtons}>
        <Button variant="secondary" onClick={() => setIsLifted(!isLifted)}>
          {isLifted ? 'Hide flagged content' : 'Show flagged content'}
        </Button>
        {work.can.unreport && <Restore id={work.id} label="Restore Art" />}
      </div>
      {isLifted && children}
    </div>
  );
}
