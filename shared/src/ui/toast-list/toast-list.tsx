import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { type ReactElement, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from '../button/button';
import { topDialog, watchDialogs } from '../dialog/top-dialog';
import styles from './toast-list.module.css';

const ICONS = { success: CircleCheck, info: Info, error: CircleAlert };

export interface ToastItem<Id = string> {
  id: Id;
  kind: keyof typeof ICONS;
  text: string;
}

export interface ToastListProps<Id> {
  toasts: readonly ToastItem<Id>[];
  onDismiss: (id: Id) => void;
}

/** Always rendered, so that screen readers are listening before a toast arrives. */
export function ToastList<Id extends string | number>({
  toasts,
  onDismiss,
}: ToastListProps<Id>): ReactElement {
  const dialog = useSyncExternalStore(watchDialogs, topDialog);
  const list = (
    <section className={styles.list} aria-label="Messages" aria-live="polite">
      {toasts.map(({ id, kind, text }) => {
        const Icon = ICONS[kind];
        return (
          <div
            key={id}
            className={clsx(styles.toast, kind === 'error' && styles.error)}
            role={kind === 'error' ? 'alert' : 'status'}
          >
            <Icon size={20} />
            <p>{text}</p>
            <IconButton label="Dismiss" icon={<X />} onClick={() => onDismiss(id)} />
          </div>
        );
      })}
    </section>
  );
  return createPortal(list, dialog ?? document.body);
}
