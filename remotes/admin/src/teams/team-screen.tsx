import type { ManagedTeam } from '@brushwork/contracts/api/team-management';
import { TEAM_LIMITS, TEAM_STATUS } from '@brushwork/contracts/teams';
import { Link, useParams, useQuery } from '@brushwork/shared/platform';
import { buttonClass, Card } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { DASHBOARD_PATH } from '../dashboard/tabs';
import { ActionButton } from '../kit/action-button';
import { checkbox, text } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Facts, Panel, Screen } from '../kit/screen';
import { image } from '../kit/upload/image-field';
import { AddMember } from './add-member';
import { api, type TeamParams, useManagesTeams } from './api';
import { StatusTag } from './status-tag';
import { Invites, Members } from './team-roster';
import styles from './teams.module.css';

const CHANGE = 'PUT /api/promotions/{promotion_id}/teams/{team_id}';

function TeamActions({ team, params }: { team: ManagedTeam; params: TeamParams }): ReactElement {
  const { name, motto, accepts_anyone } = team;
  return (
    <>
      {team.status === TEAM_STATUS.deleted ? (
        <ActionButton
          label="Undelete"
          write={() => api(CHANGE, { params, body: { status: TEAM_STATUS.pending } })}
          success="The team is back, with no members yet."
        />
      ) : (
        <ActionButton
          label="Delete team"
          confirm={{
            title: `Delete ${name}?`,
            text: 'Its members are told, and are free to join other teams. Undeleting does not bring them back.',
            danger: true,
          }}
          write={() => api(CHANGE, { params, body: { status: TEAM_STATUS.deleted } })}
        />
      )}
      <FormButton
        label="Edit details"
        title="Edit team"
        record={{ name, motto, accepts_anyone, file_id: team.image_file_id }}
        revision={team.revision}
        fields={[
          {
            name: 'name',
            label: 'Name',
            required: true,
            control: text({ maxLength: TEAM_LIMITS.nameLength }),
          },
          { name: 'motto', label: 'Motto', control: text({ maxLength: TEAM_LIMITS.mottoLength }) },
          { name: 'file_id', label: 'Photo', control: image() },
          { name: 'accepts_anyone', label: 'Anyone may join without asking', control: checkbox },
        ]}
        save={(body) => api(CHANGE, { params, body })}
      />
    </>
  );
}

function Team({ isManaging }: { isManaging: boolean }): ReactElement {
  const promotion = useManagedPromotion();
  const canManage = useManagesTeams();
  const params = { promotion_id: promotion.id, team_id: Number(useParams().teamId) };
  const query = useQuery({
    queryKey: ['admin', 'teams', 'one', params],
    queryFn: () => api('GET /api/promotions/{promotion_id}/teams/{team_id}', { params }),
    staleTime: 0,
  });
  const managed = isManaging && canManage ? params : undefined;
  const back = { to: `${DASHBOARD_PATH}/teams`, label: 'Teams' };
  const manageLink = canManage && (
    <Link to="edit" className={buttonClass('primary')}>
      Manage
    </Link>
  );

  return (
    <Loaded query={query} failure="The team could not be loaded.">
      {({ data: team }) => (
        <Screen
          title={team.name}
          lead={team.motto}
          back={back}
          actions={managed ? <TeamActions team={team} params={params} /> : manageLink}
        >
          <Card className={styles.summary}>
            {team.image && <img src={team.image.url} alt="" />}
            <Facts
              facts={{
                Status: <StatusTag status={team.status} />,
                [promotion.point_label_plural]: team.total_points.toLocaleString(),
                Average: team.avg_points,
                'Finished works': team.completed_works_count,
              }}
            />
          </Card>
          <Panel title="Members">
            <Members team={team} params={managed} />
          </Panel>
          <Invites team={team} params={managed} />
          {managed && team.status !== TEAM_STATUS.deleted && (
            <AddMember params={params} isFull={team.is_full} />
          )}
        </Screen>
      )}
    </Loaded>
  );
}

export const ViewTeamScreen = (): ReactElement => <Team isManaging={false} />;
export const ManageTeamScreen = (): ReactElement => <Team isManaging />;
