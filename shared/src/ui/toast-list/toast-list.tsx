import { clsx } from 'clsx';
import { Bell, CircleAlert, CircleCheck, Info, X } from 'lucide-react';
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
  /** With `href`, a heading that leads there. */
  title?: string;
  href?: string;
}

export interface ToastListProps<Id> {
  toasts: readonly ToastItem<Id>[];
  onDismiss: (id: Id) => void;
  /** Follows a toast's link, in place of the browser. */
  onOpen: (toast: ToastItem<Id>) => void;
}

/** Always rendered, so that screen readers are listening before a toast arrives. */
export function ToastList<Id extends string | number>({
  toasts,
  onDismiss,
  onOpen,
}: ToastListProps<Id>): ReactElement {
  const dialog = useSyncExternalStore(watchDialogs, topDialog);
  const list = (
    <section className={styles.list} aria-label="Messages" aria-live="polite">
      {toasts.map((toast) => {
        const { id, kind, text, title, href } = toast;
        const Icon = href ? Bell : ICONS[kind];
        return (
          <div
            key={id}
            className={clsx(styles.toast, kind === 'error' && styles.error)}
            role={kind === 'error' ? 'alert' : 'status'}
          >
            <Icon size={20} />
            <p>
              {href && (
                <a
                  href={href}
                  onClick={(event) => {
                    event.preventDefault();
                    onOpen(toast);
                  }}
                >
                  {title}
                </a>
              )}
              <span>{text}</span>
            </p>
            <IconButton label="Dismiss" icon={<X />} onClick={() => onDismiss(id)} />
          </div>
        );
      })}
    </section>
  );
  return createPortal(list, dialog ?? document.body);
}
