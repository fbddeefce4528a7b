import { clsx } from 'clsx';
import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { Spinner } from '../spinner/spinner';
import styles from './button.module.css';

export type ButtonVariant = 'primary' | 'secondary' | 'quiet' | 'danger';

/** Makes a link look like a button. */
export function buttonClass(variant: ButtonVariant = 'primary'): string {
  return clsx(styles.button, styles[variant]);
}

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: ButtonVariant;
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
  /** An element, such as `<Plus />`. */
  icon?: ReactNode;
}

function ignorePress(event: MouseEvent): void {
  event.preventDefault();
}

export function Button({
  variant = 'primary',
  busy = false,
  icon,
  type = 'button',
  className,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type={type}
      className={clsx(buttonClass(variant), className)}
      aria-disabled={busy || undefined}
      onClick={busy ? ignorePress : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : icon}
      {children}
    </button>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  /** The button's name, for screen readers and as a tooltip. */
  label: string;
  icon: ReactNode;
}

export function IconButton({
  label,
  variant = 'quiet',
  className,
  ...rest
}: IconButtonProps): ReactElement {
  return (
    <Button
      variant={variant}
      aria-label={label}
      title={label}
      className={clsx(styles.iconOnly, className)}
      {...rest}
    />
  );
}
