import type { Team } from '@brushwork/contracts/api/teams';
import { useQuery } from '@brushwork/shared/platform';
import { Card, SelectField } from '@brushwork/shared/ui';
import { Users } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { EmptyList } from '../kit/empty-list';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Facts, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { dayText } from '../kit/when';
import { QuickMailButton } from '../mail/quick-mail-button';
import { api, useManagesTeams } from './api';
import { StatusTag } from './status-tag';

const spanText = (from: string, to: string): string => `${dayText(from)} to ${dayText(to)}`;

function TeamTable(props: { competitionId: number; filters: ReactNode }): ReactElement {
  const { id: promotion_id, point_label_plural } = useManagedPromotion();
  const which = { competition_id: props.competitionId, inc_deleted: true, ...usePlace() };
  const canManage = useManagesTeams();
  return (
    <DataTable<Team>
      label="Teams"
      queryKey={['admin', 'teams', promotion_id, which]}
      load={(wanted) =>
        api('GET /api/promotions/{promotion_id}/teams', {
          params: { promotion_id },
          query: { ...wanted, ...which },
        })
      }
      search="Search teams"
      filters={props.filters}
      empty="No teams have formed yet"
      columns={[
        { heading: 'Team', cell: ({ name }) => name },
        { heading: 'Status', cell: ({ status }) => <StatusTag status={status} /> },
        { heading: 'Leader', cell: ({ leader }) => leader?.profile.full_name },
        { heading: 'Members', isNumber: true, cell: (team) => team.member_count },
        {
          heading: point_label_plural,
          isNumber: true,
          cell: (team) => team.total_points.toLocaleString(),
        },
        { heading: 'Average', isNumber: true, cell: (team) => team.avg_points },
        { heading: 'Works', isNumber: true, cell: (team) => team.completed_works_count },
      ]}
      actions={({ id, name, member_count }) => (
        <>
          {member_count > 0 && <QuickMailButton type="team" to={{ id, name }} />}
          <RowLink to={`${id}`} label="View" about={name} />
          {canManage && <RowLink to={`${id}/edit`} label="Manage" about={name} />}
        </>
      )}
    />
  );
}

export function TeamsScreen(): ReactElement {
  const promotion = useManagedPromotion();
  const place = usePlace();
  const [chosenId, setChosenId] = useState(promotion.current_competition?.id);
  const query = useQuery({
    queryKey: ['admin', 'teams', 'summary', promotion.id, place],
    queryFn: () =>
      api('GET /api/promotions/{promotion_id}/teams/summary', {
        params: { promotion_id: promotion.id },
        query: place,
      }),
    staleTime: 0,
  });

  return (
    <Screen title="Teams" actions={chosenId && <QuickMailButton type="team" />}>
      <Loaded query={query} failure="Competitions could not be found">
        {({ data: summaries }) => {
          const shown = summaries.find(({ competition }) => competition.id === chosenId);
          if (!shown)
            return <EmptyList title="There is no team competition yet" icon={<Users />} />;
          const { competition, official, pending, members } = shown;
          const chooser = summaries.length > 1 && (
            <SelectField
              label="Competition"
              value={chosenId}
              onChange={({ target }) => setChosenId(Number(target.value))}
            >
              {summaries.map(({ competition: { id, competition_starts_on } }) => (
                <option key={id} value={id}>
                  Starting {dayText(competition_starts_on)}
                </option>
              ))}
            </SelectField>
          );
          return (
            <>
              <Card>
                <Facts
                  facts={{
                    'Official teams': official,
                    'Pending teams': pending,
                    'People on teams': members,
                    'Enrollment ends': dayText(competition.enrollment_ends_on),
                    Competition: spanText(
                      competition.competition_starts_on,
                      competition.competition_ends_on,
                    ),
                  }}
                />
              </Card>
              <TeamTable competitionId={competition.id} filters={chooser} />
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}
