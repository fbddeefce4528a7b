import { NavLink } from '@brushwork/shared/platform';
import { pillClass, Tabs } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useCompetition } from './competition';
import styles from './navigation.module.css';
import { latestWeek } from './places';

/** A link for each week that has begun, at `base` followed by its number. */
export function WeekTabs({ base }: { base: string }): ReactElement {
  const competition = useCompetition();
  const weeks = Array.from({ length: competition.weeks }, (_, index) => index + 1);
  return (
    <Tabs label="Weeks" className={styles.weeks}>
      {weeks.map((week) =>
        week <= latestWeek(competition) ? (
          <NavLink key={week} to={`${base}/${week}`} className={pillClass} preventScrollReset>
            Week {week}
          </NavLink>
        ) : (
          <button key={week} type="button" className={pillClass} disabled>
            Week {week}
          </button>
        ),
      )}
    </Tabs>
  );
}
