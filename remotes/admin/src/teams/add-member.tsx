import { MEMBER_SEARCH_LENGTH } from '@brushwork/contracts/dashboard';
import { useQuery } from '@brushwork/shared/platform';
import { SearchBox, useSettled } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { Loaded } from '../kit/loaded';
import { Note, Panel } from '../kit/screen';
import { Table } from '../kit/table/table';
import { api, type TeamParams } from './api';

const SEARCH_AFTER_MS = 300;

function Candidates({ params, search }: { params: TeamParams; search: string }): ReactElement {
  const query = useQuery({
    queryKey: ['admin', 'teams', 'candidates', params, search],
    queryFn: () =>
      api('GET /api/promotions/{promotion_id}/teams/{team_id}/candidates', {
        params,
        query: { search },
      }),
  });
  return (
    <Loaded query={query} failure="Users could not be loaded.">
      {({ data }) =>
        data.length === 0 ? (
          <Note>Nobody without a team matches that search.</Note>
        ) : (
          <Table
            label="People without a team"
            rows={data}
            columns={[
              { heading: 'Name', cell: ({ full_name }) => full_name },
              { heading: 'Email', cell: ({ email }) => email },
            ]}
            actions={({ id, full_name }) => (
              <ActionButton
                label="Add"
                about={full_name}
                success={`${full_name} is on the team.`}
                write={() =>
                  api('POST /api/promotions/{promotion_id}/teams/{team_id}/members', {
                    params,
                    body: { user_id: id },
                  })
                }
              />
            )}
          />
        )
      }
    </Loaded>
  );
}

export function AddMember({
  params,
  isFull,
}: {
  params: TeamParams;
  isFull: boolean;
}): ReactElement {
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim(), SEARCH_AFTER_MS);
  if (isFull) return <Panel title="Add a member" lead="The team is full. Remove someone first." />;
  return (
    <Panel
      title="Add a member"
      lead={`Type at least ${MEMBER_SEARCH_LENGTH} characters. Only people without a team are found.`}
    >
      <SearchBox
        label="Search by name or email"
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {search.length >= MEMBER_SEARCH_LENGTH && <Candidates params={params} search={search} />}
    </Panel>
  );
}
