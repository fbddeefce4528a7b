import type { Competition } from '@brushwork/contracts/api/promotions';
import { TEAM_FEATURE_NAME, TEAM_PATHS } from '@brushwork/contracts/teams';
import {
  Link,
  Navigate,
  Outlet,
  useLocation,
  usePageTitle,
  usePromotion,
  useSession,
  useUser,
} from '@brushwork/shared/platform';
import { EmptyState, Page, Tabs, tabClass } from '@brushwork/shared/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLiveUpdates } from '../loading/live';
import { phaseText, useCompetition } from './competition';
import styles from './navigation.module.css';
import { homeFor } from './places';

interface Section {
  to: string;
  label: string;
  /** Whether it holds the invitations or requests that wait for an answer. */
  isCounted?: true;
}

const SHOWCASE: Section = { to: TEAM_PATHS.showcase, label: 'Team Showcase' };

const TABS: Record<string, Section[]> = {
  [TEAM_PATHS.join]: [
    { to: TEAM_PATHS.join, label: 'Join Team', isCounted: true },
    { to: TEAM_PATHS.create, label: 'Create Team' },
  ],
  [TEAM_PATHS.myTeam]: [
    { to: TEAM_PATHS.myTeam, label: 'My Team' },
    { to: TEAM_PATHS.manage, label: 'Members', isCounted: true },
  ],
};

function Sections({ competition }: { competition: Competition }): ReactElement {
  const user = useUser();
  const waiting = useSession().counters.team_invites ?? 0;
  const { pathname } = useLocation();
  // A pending team has no painting yet, so its members are on My Team itself.
  const own = (TABS[homeFor(user, competition)] ?? []).filter(
    ({ to }) => to !== TEAM_PATHS.manage || user.on_official_team,
  );
  const tabs = [...own, SHOWCASE];
  const open = tabs.findLast(({ to }) => pathname.startsWith(to));
  return (
    <Tabs label={TEAM_FEATURE_NAME} className={styles.sections}>
      {tabs.map((tab) => (
        <Link
          key={tab.to}
          to={tab.to}
          className={tabClass}
          aria-current={tab === open ? 'page' : undefined}
        >
          {tab.label}
          {tab.isCounted && waiting > 0 && (
            <span className={styles.dot}>
              <span className="visually-hidden">, {waiting} to answer</span>
            </span>
          )}
        </Link>
      ))}
    </Tabs>
  );
}

export function TeamLayout(): ReactElement {
  usePageTitle(TEAM_FEATURE_NAME);
  useLiveUpdates();
  const competition = usePromotion().current_competition;
  if (!competition) {
    return (
      <Page title={TEAM_FEATURE_NAME}>
        <EmptyState icon={<CalendarClock />} title="No competition is planned yet">
          When there is one, you can start or join a team here.
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page title={TEAM_FEATURE_NAME} lead={phaseText(competition)}>
      <Sections competition={competition} />
      <Outlet />
    </Page>
  );
}

/** Shows its routes to those whose home is `home`, and sends everyone else to their own. */
export function OnlyFor({ home }: { home?: string }): ReactElement {
  const own = homeFor(useUser(), useCompetition());
  return own === home ? <Outlet /> : <Navigate to={own} replace />;
}
