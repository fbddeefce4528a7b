import type { Badge } from '@brushwork/contracts/api/badges';
import { Link, usePageTitle, usePromotion } from '@brushwork/shared/platform';
import { Alert, EmptyState, formatDay, Page } from '@brushwork/shared/ui';
import { Award } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDialogParam } from '../address/use-dialog-param';
import { QueryFallback } from '../loading/query-fallback';
import { BadgeDialog } from './badge-dialog';
import { BadgeProgress } from './badge-progress';
import styles from './badges.module.css';
import { Medal } from './medal';
import { useBadges } from './queries';
import { requirementOf } from './requirement';

const shareDone = ({ progress, target }: Badge): number => progress / target;

function leadFor(earned: number, all: number): string {
  if (earned === 0) return 'Each of these turns from plaster to metal when you earn it.';
  return `You have earned ${earned} of ${all}. They are yours to keep.`;
}

export function BadgesScreen(): ReactElement {
  usePageTitle('Badges');
  const query = useBadges();
  const dialog = useDialogParam('badge');
  const badges = query.data ?? [];
  const earned = badges
    .filter((badge) => badge.earned_on)
    .toSorted((a, b) => String(b.earned_on).localeCompare(String(a.earned_on)));
  const locked = badges
    .filter((badge) => !badge.earned_on)
    .toSorted((a, b) => shareDone(b) - shareDone(a));
  const open = badges.find(({ id }) => String(id) === dialog.value);

  return (
    <Page title="Badges" lead={badges.length > 0 && leadFor(earned.length, badges.length)}>
      {!query.data && <QueryFallback what="Badges" queries={[query]} />}
      {query.data?.length === 0 && (
        <EmptyState icon={<Award />} title="No badges yet">
          When your program has badges to earn, they will be here.
        </EmptyState>
      )}
      {dialog.value !== null && !open && query.data && !query.isFetching && (
        <Alert onDismiss={dialog.close}>That badge could not be found.</Alert>
      )}
      <Cabinet title="Your collection" badges={earned} />
      <Cabinet title="Still to earn" badges={locked} />
      {open && <BadgeDialog badge={open} onClose={dialog.close} />}
    </Page>
  );
}

function Cabinet({ title, badges }: { title: string; badges: Badge[] }): ReactElement | null {
  const promotion = usePromotion();
  const { link } = useDialogParam('badge');
  if (badges.length === 0) return null;
  return (
    <section className={styles.cabinet}>
      <h2>{title}</h2>
      <ul aria-label={title}>
        {badges.map((badge) => (
          <li key={badge.id} className={styles.badge} data-earned={badge.earned_on !== null}>
            <Link {...link(badge.id)}>
              <Medal badge={badge} />
              <strong>{badge.name}</strong>
              <span className={styles.note}>
                {badge.earned_on
                  ? `Earned ${formatDay(badge.earned_on, 'short')}`
                  : requirementOf(badge, promotion)}
              </span>
            </Link>
            {!badge.earned_on && <BadgeProgress badge={badge} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
