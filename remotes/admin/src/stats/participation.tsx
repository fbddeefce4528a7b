import type { Stats } from '@brushwork/contracts/api/stats';
import { pointsWord } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Panel } from '../kit/screen';
import { Table } from '../kit/table/table';
import { Bars, Columns } from './charts/bars';
import { RegistrationChart } from './charts/registration-chart';
import { numberText, peopleText, percentText } from './figures';
import styles from './stats.module.css';
import { FeelingBars } from './well-being';

export function Headlines({ totals }: Stats): ReactElement {
  const { registered, eligible, active, reached_goal } = totals;
  const hasRoster = eligible >= registered;
  const headlines = [
    ['Registered', registered, hasRoster && `${percentText(registered, eligible)} of the roster`],
    ['Have logged', active, `${percentText(active, registered)} of those registered`],
    [
      'Reached the goal',
      reached_goal,
      `${percentText(reached_goal, registered)} of those registered`,
    ],
    ['Activities logged', totals.activities_logged, false],
    ['Works finished', totals.works_completed, `${numberText(totals.works_posted)} in the gallery`],
  ] as const;
  return (
    <dl className={styles.headlines}>
      {headlines.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{numberText(value)}</b>
            {note && <Note>{note}</Note>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Locations({ locations }: Stats): ReactElement {
  const promotion = useManagedPromotion();
  const hasRoster = locations.some(({ eligible }) => eligible > 0);
  return (
    <Table
      label="Locations"
      rows={locations}
      columns={[
        { heading: 'Location', cell: ({ name }) => name },
        {
          heading: 'Registered',
          isNumber: true,
          cell: ({ registered, eligible }) =>
            numberText(registered) + (hasRoster ? ` of ${numberText(eligible)}` : ''),
        },
        { heading: 'Have logged', isNumber: true, cell: (row) => numberText(row.active) },
        {
          heading: 'Reached the goal',
          isNumber: true,
          cell: (row) => numberText(row.reached_goal),
        },
        {
          heading: `Average ${pointsWord(2, promotion)}`,
          isNumber: true,
          cell: (row) => numberText(Math.round(row.total_points / Math.max(1, row.registered))),
        },
      ]}
    />
  );
}

export function Participation(stats: Stats): ReactElement {
  const promotion = useManagedPromotion();
  const { default_goal, has_ended, weeks: length } = promotion;
  const { totals, weeks, goal, activities, teams, locations, feelings } = stats;
  const points = pointsWord(2, promotion);
  const weekBars = Array.from({ length }, (_, index) => ({
    label: `Wk ${index + 1}`,
    value: weeks[index]?.active ?? 0,
    text: weeks[index] ? undefined : '–',
    isMuted: !has_ended && index === weeks.length - 1,
  }));

  return (
    <>
      <div className={styles.grid}>
        <Panel
          title="Registration"
          lead={
            peopleText(totals.registered) +
            (totals.eligible > 0 ? `, against a roster of ${numberText(totals.eligible)}` : '')
          }
        >
          <RegistrationChart {...stats} />
        </Panel>
        <Panel title="Active people by week" lead="Those who logged at least one activity">
          <Columns bars={weekBars} />
        </Panel>
        <Panel
          title="Progress to the goal"
          lead={`People by their share of ${default_goal} ${points}`}
        >
          <Bars
            bars={goal.map(({ name, count }, stage) => ({
              label: name,
              value: count,
              isMuted: stage < goal.length - 1,
            }))}
          />
        </Panel>
        {activities.length > 0 && (
          <Panel title="Favorite activities" lead="Times logged">
            <Bars bars={activities.map(({ name, count }) => ({ label: name, value: count }))} />
          </Panel>
        )}
        {teams && (
          <Panel
            title="Teams"
            lead={`${numberText(teams.official)} official and ${numberText(teams.pending)} pending, with ${peopleText(teams.members)} on them`}
          >
            {teams.best.length > 0 && <Note>The leaders, by average {points}</Note>}
            <Bars bars={teams.best.map((team) => ({ label: team.name, value: team.avg_points }))} />
          </Panel>
        )}
        <Panel
          title="How activities felt"
          lead={feelings && `As told by ${peopleText(feelings.people)}`}
        >
          <FeelingBars feelings={feelings} />
        </Panel>
      </div>
      {locations.length > 0 && (
        <Panel title="Locations">
          <Locations {...stats} />
        </Panel>
      )}
    </>
  );
}
