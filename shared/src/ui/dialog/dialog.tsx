import { clsx } from 'clsx';
import { X } from 'lucide-react';
import {
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import { IconButton } from '../button/button';
import styles from './dialog.module.css';
import { announceDialogChange } from './top-dialog';

export interface DialogProps {
  open: boolean;
  /** Called for Escape, the close button and a press outside. The caller then closes it. */
  onClose: () => void;
  title: ReactNode;
  /** `small` and `medium` rise from the bottom on a phone. Default: `medium`. */
  size?: 'small' | 'medium' | 'full';
  /** Stays in view under the scrolling content. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** A native modal dialog. Its content exists only while it is open. */
export function Dialog({ open, ...props }: DialogProps): ReactElement | null {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({
  onClose,
  title,
  size = 'medium',
  footer,
  children,
}: Omit<DialogProps, 'open'>): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // A layout effect closes the dialog while it is still in the page, which hands the focus back.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    announceDialogChange();
    return () => {
      dialog?.close();
      announceDialogChange();
    };
  }, []);

  function handleCancel(event: SyntheticEvent): void {
    // File inputs and nested dialogs send `cancel` events too.
    if (event.target !== ref.current) return;
    event.preventDefault();
    onClose();
  }

  /** Browsers let a second Escape close a dialog unasked; only the caller decides that here. */
  function stayOpen(): void {
    if (ref.current && !ref.current.open) ref.current.showModal();
  }

  return (
    <dialog
      ref={ref}
      className={clsx(styles.dialog, styles[size])}
      aria-labelledby={titleId}
      onCancel={handleCancel}
      onClose={stayOpen}
      onMouseDown={(event) => event.target === ref.current && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        <IconButton label="Close" icon={<X />} onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
