import { TEAM_PATHS } from '@brushwork/contracts/teams';
import type { RouteObject } from '@brushwork/shared/platform';
import { CreateScreen } from '../details/create-team';
import { JoinScreen } from '../join/join-team';
import { TeamScreen } from '../join/team-screen';
import { MembersScreen } from '../roster/members-screen';
import { ShowcaseScreen } from '../showcase/showcase-screen';
import { MyTeamScreen } from '../week/my-team-screen';
import { OnlyFor, TeamLayout } from './team-layout';

export const routes: RouteObject[] = [
  {
    Component: TeamLayout,
    children: [
      { index: true, element: <OnlyFor /> },
      {
        element: <OnlyFor home={TEAM_PATHS.join} />,
        children: [
          { path: 'join', Component: JoinScreen },
          { path: 'create', Component: CreateScreen },
        ],
      },
      {
        path: 'myteam',
        element: <OnlyFor home={TEAM_PATHS.myTeam} />,
        children: [
          { index: true, Component: MyTeamScreen },
          { path: 'week/:week', Component: MyTeamScreen },
          { path: 'members', Component: MembersScreen },
        ],
      },
      { path: 'awards/:week?', Component: ShowcaseScreen },
      { path: 'teams/:id', Component: TeamScreen },
    ],
  },
];
