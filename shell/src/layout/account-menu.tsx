import type { User } from '@brushwork/contracts/api/users';
import { Avatar } from '@brushwork/shared/ui';
import { ChevronDown, Download, LogOut } from 'lucide-react';
import { type FocusEvent, type ReactElement, useId, useRef } from 'react';
import { useInstall } from '../offline/install-offer';
import { useLogOut } from '../offline/log-out';
import styles from './account-menu.module.css';
import { Count, MenuLink } from './menu-link';
import type { MenuItem } from './menus';

/** A native popover: the browser handles Escape, a press outside and the expanded state. */
export function AccountMenu({ user, items }: { user: User; items: MenuItem[] }): ReactElement {
  const id = useId();
  const popover = useRef<HTMLElement>(null);
  const logOut = useLogOut();
  const install = useInstall();
  const { full_name: name, image } = user.profile;
  const close = (): void => popover.current?.hidePopover();

  function closeWhenLeft({ currentTarget, relatedTarget }: FocusEvent): void {
    if (relatedTarget && !currentTarget.parentElement?.contains(relatedTarget)) close();
  }

  function handleLogOut(): void {
    close();
    logOut();
  }

  return (
    <div>
      <button type="button" className={styles.trigger} popoverTarget={id}>
        <span className="visually-hidden">Account menu</span>
        <Avatar name={name} src={image?.url} />
        <span className={styles.count}>
          <Count
            count={items.reduce((total, item) => total + (item.shortcut ? 0 : item.count), 0)}
          />
        </span>
        <ChevronDown size={16} />
      </button>
      <nav
        id={id}
        ref={popover}
        popover="auto"
        aria-label="Account"
        className={styles.menu}
        onBlur={closeWhenLeft}
      >
        <p className={styles.who}>
          <strong>{name}</strong>
          {user.email}
        </p>
        {items.map((item) => (
          <MenuLink key={item.path} item={item} onClick={close} />
        ))}
        {install && (
          <button type="button" onClick={install}>
            <Download size={22} strokeWidth={1.75} />
            Install the App
          </button>
        )}
        <button type="button" onClick={handleLogOut}>
          <LogOut size={22} strokeWidth={1.75} />
          Log Out
        </button>
      </nav>
    </div>
  );
}
