import { isUnderPrefix } from '@brushwork/contracts/route-matching';
import { Link, useLocation, useSession } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { ArrowRight } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { Bell } from '../notifications/bell';
import { WELCOME_PATH } from '../routing/addresses';
import { decideNow } from '../routing/site';
import { AccountMenu } from './account-menu';
import { BackButton, useWayBack } from './back-button';
import styles from './header.module.css';
import { MenuLink } from './menu-link';
import { Shortcuts } from './shortcuts';
import { sectionOf } from './trail';
import { useDetached } from './use-detached';
import { useMenus } from './use-menus';

const WORDMARK = 'Brushwork';
const WITHOUT_NAVIGATION = [WELCOME_PATH, '/register'];

function Brand(): ReactElement {
  const { promotion, host } = useSession();
  const subtitle = host === 'dashboard' ? 'Dashboard' : promotion?.program_name;
  return (
    <Link to="/" className={styles.brand}>
      {promotion?.logo ? (
        <img src={promotion.logo.url} alt="" className={styles.logo} />
      ) : (
        <svg viewBox="0 0 32 32" className={styles.mark} aria-hidden="true">
          <rect width="32" height="32" rx="7" fill="var(--accent-fill)" />
          <circle cx="21.5" cy="10.5" r="3.5" fill="#f6d58e" />
          <path d="M5 22c4-9 8-9 11-4s6 5 11 1c-3 8-9 8-13 3-3-3-5-3-9 0z" fill="var(--paper)" />
        </svg>
      )}
      <span className={styles.names}>
        <span className={styles.wordmark}>{WORDMARK}</span>{' '}
        {subtitle && subtitle !== WORDMARK && <span className={styles.program}>{subtitle}</span>}
      </span>
    </Link>
  );
}

function Points(): ReactElement | null {
  const { user, promotion, tags } = useSession();
  if (!user || !promotion || !tags.includes('Participant')) return null;
  const points = user.total_points;
  return (
    <p className={styles.points} data-testid="header-points">
      <strong>{points.toLocaleString('en-US')}</strong>{' '}
      {points === 1 ? promotion.point_label : promotion.point_label_plural}
    </p>
  );
}

function LogInLink(): ReactElement | null {
  const isAtWelcome = isUnderPrefix(useLocation().pathname, WELCOME_PATH);
  if (isAtWelcome || decideNow(WELCOME_PATH).kind !== 'open') return null;
  return (
    <Link to={`${WELCOME_PATH}?login`} className={buttonClass('secondary')}>
      Log In
    </Link>
  );
}

/** On a phone, the main menu becomes the bottom bar. */
export function Header(): ReactElement {
  const { user, banners } = useSession();
  const { pathname } = useLocation();
  const { main, more } = useMenus();
  const header = useRef<HTMLElement>(null);
  const isDetached = useDetached(header, banners.length > 0);
  const hasNavigation = !WITHOUT_NAVIGATION.some((path) => isUnderPrefix(pathname, path));
  const wayBack = useWayBack();
  return (
    <header ref={header} className={styles.header} data-detached={isDetached}>
      <div className={styles.start}>
        <Brand />
        {hasNavigation && wayBack && <BackButton {...wayBack} />}
      </div>
      {hasNavigation && main.length > 0 && (
        <nav aria-label="Main" className={styles.mainMenu}>
          {main.map((item) => (
            <MenuLink key={item.path} item={item} />
          ))}
        </nav>
      )}
      <div className={styles.end}>
        <Points />
        <Shortcuts />
        <Bell />
        {user ? <AccountMenu user={user} items={more} /> : <LogInLink />}
      </div>
    </header>
  );
}

/** A banner has done its job once the visitor is in the section that it leads to. */
export function Banners(): ReactElement[] {
  const { pathname } = useLocation();
  const elsewhere = useSession().banners.filter(
    ({ path }) => sectionOf(path) !== sectionOf(pathname),
  );
  return elsewhere.map(({ key, text, path }) => (
    <Link key={key} to={path} className={styles.banner}>
      {text}
      <ArrowRight size={18} />
    </Link>
  ));
}
