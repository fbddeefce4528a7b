import type { ManagedTeam } from '@brushwork/contracts/api/team-management';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { EmptyList } from '../kit/empty-list';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Panel, Tag } from '../kit/screen';
import { Table } from '../kit/table/table';
import { api, type TeamParams } from './api';

interface RosterProps {
  team: ManagedTeam;
  /** Given while the team is being managed, and not only viewed. */
  params?: TeamParams;
}

type Member = ManagedTeam['team_members'][number];
type Invite = ManagedTeam['invites'][number];

function MemberActions(props: { member: Member; params: TeamParams }): ReactElement {
  const { user_id, is_leader, user } = props.member;
  const name = user.profile.full_name;
  const params = { ...props.params, user_id };
  return (
    <>
      {!is_leader && (
        <ActionButton
          label="Make leader"
          about={name}
          confirm={{ title: `Make ${name} the leader?`, text: 'The present leader steps down.' }}
          write={() =>
            api('PUT /api/promotions/{promotion_id}/teams/{team_id}/members/{user_id}', {
              params,
              body: { is_leader: true },
            })
          }
        />
      )}
      <ActionButton
        label="Remove"
        about={name}
        confirm={{
          title: `Remove ${name}?`,
          text: "They keep their own points, and the team's score is counted again without them.",
          danger: true,
        }}
        write={() =>
          api('DELETE /api/promotions/{promotion_id}/teams/{team_id}/members/{user_id}', { params })
        }
      />
    </>
  );
}

export function Members({ team, params }: RosterProps): ReactElement {
  const { point_label_plural } = useManagedPromotion();
  if (team.team_members.length === 0)
    return <EmptyList title="This team has no members" icon={<Users />} />;
  return (
    <Table<Member>
      label="Members"
      rows={team.team_members.map((member) => ({ ...member, id: member.user_id }))}
      columns={[
        {
          heading: 'Name',
          cell: ({ user, is_leader }) => (
            <>
              {user.profile.full_name} {is_leader && <Tag tone="accent">Leader</Tag>}
            </>
          ),
        },
        { heading: point_label_plural, isNumber: true, cell: ({ points }) => points },
      ]}
      actions={params && ((member) => <MemberActions member={member} params={params} />)}
    />
  );
}

const nameIn = ({ user, email }: Invite): string => user?.profile.full_name ?? email ?? '';

function InviteActions(props: { invite: Invite; params: TeamParams }): ReactElement {
  const { invite } = props;
  const params = { ...props.params, id: invite.id };
  return (
    <>
      {invite.user && (
        <ActionButton
          label="Accept"
          about={nameIn(invite)}
          write={() =>
            api('PUT /api/promotions/{promotion_id}/teams/{team_id}/invites/{id}', {
              params,
              body: { status: 'A' },
            })
          }
        />
      )}
      <ActionButton
        label="Remove"
        about={nameIn(invite)}
        write={() =>
          api('DELETE /api/promotions/{promotion_id}/teams/{team_id}/invites/{id}', { params })
        }
      />
    </>
  );
}

export function Invites({ team, params }: RosterProps): ReactElement | false {
  return (
    team.invites.length > 0 && (
      <Panel title="Invitations and requests">
        <Table<Invite>
          label="Invitations and requests"
          rows={team.invites}
          columns={[
            { heading: 'Name', cell: nameIn },
            {
              heading: 'Status',
              cell: ({ invite_type }) => (invite_type === 'I' ? 'Invited' : 'Asked to join'),
            },
          ]}
          actions={params && ((invite) => <InviteActions invite={invite} params={params} />)}
        />
      </Panel>
    )
  );
}
