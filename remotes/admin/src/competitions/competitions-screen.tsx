import type { EditableCompetition } from '@brushwork/contracts/api/competition-editing';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { EmptyList } from '../kit/empty-list';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen, Tag } from '../kit/screen';
import { RowLink } from '../kit/table/row-link';
import { type Column, Table } from '../kit/table/table';
import { AddLink } from '../program/add-link';
import { TeamsOffNotice } from '../program/notices';
import { useSettings } from '../promotions/queries';
import { WithSettings } from '../promotions/settings/with-settings';
import { api, useCompetitions } from './api';
import { phaseOf, playText, spanText } from './wording';

const COLUMNS: Column<EditableCompetition>[] = [
  {
    heading: 'Competition',
    cell: (competition) => (
      <>
        {playText(competition)}
        <Note>
          Enrollment: {spanText(competition.enrollment_starts_on, competition.enrollment_ends_on)}
        </Note>
      </>
    ),
  },
  {
    heading: 'Teams',
    cell: ({ teams_count, team_size_min: min, team_size_max: max }) => (
      <>
        {teams_count.toLocaleString()}
        <Note>Size {min === max ? min : `${min} to ${max}`}</Note>
      </>
    ),
  },
  {
    heading: 'Phase',
    cell(competition) {
      const { label, tone } = phaseOf(competition);
      return <Tag tone={tone}>{label}</Tag>;
    },
  },
];

function Actions({ competition }: { competition: EditableCompetition }): ReactElement {
  const params = { promotion_id: competition.promotion_id, id: competition.id };
  const path = `/promotion/${params.promotion_id}/competition/${params.id}`;
  const about = playText(competition);
  return (
    <>
      <RowLink to={`${path}/edit`} label="Edit" about={about} />
      <RowLink to={`${path}/behaviors`} label="Behaviors" about={about} />
      {competition.teams_count === 0 && (
        <ActionButton
          label="Delete"
          about={about}
          write={() => api('DELETE /api/promotions/{promotion_id}/competitions/{id}', { params })}
          success="Deleted."
          confirm={{
            title: 'Delete this competition?',
            text: `The competition of ${about} will be gone for good, with its behaviors and any deleted teams.`,
            danger: true,
          }}
        />
      )}
    </>
  );
}

export function CompetitionsScreen(): ReactElement {
  const { id } = useManagedPromotion();
  const query = useCompetitions();
  const canAdd = useSettings().data?.is_default === false;
  return (
    <Screen
      title="Competitions"
      lead="Teams form during enrollment, then paint a work each week. One competition runs at a time."
      actions={canAdd && <AddLink to={`/promotion/${id}/competition/new`} noun="competition" />}
    >
      <TeamsOffNotice />
      <WithSettings>
        {() => (
          <Loaded query={query} failure="Competitions could not be found">
            {(competitions) =>
              competitions.length > 0 ? (
                <Table
                  label="Competitions"
                  rows={competitions}
                  columns={COLUMNS}
                  actions={(competition) => <Actions competition={competition} />}
                />
              ) : (
                <EmptyList title="There is no competition yet" icon={<Users />} />
              )
            }
          </Loaded>
        )}
      </WithSettings>
    </Screen>
  );
}
