import type { RemoteDeclaration } from '@brushwork/contracts/remote';

const players = { all: ['PromotionHost', 'Participant', 'is_teams_enabled'] };

export default {
  name: 'teams',
  hosts: ['promotion'],
  routes: [{ prefix: '/artprize', module: './src/navigation/routes.tsx', allow: players }],
  menu: [
    {
      label: 'Team 400',
      path: '/artprize',
      place: 'main',
      order: 45,
      when: { all: [...players.all, 'TeamCompetition'], none: ['Tutorial'] },
      counter: 'team_invites',
      icon: 'M12 4a3 3 0 1 0 0 6a3 3 0 1 0 0-6M7 20v-2a5 5 0 0 1 10 0v2M5 8a2 2 0 1 0 0 4M19 8a2 2 0 1 1 0 4M2 19v-1a3 3 0 0 1 2.5-3M22 19v-1a3 3 0 0 0-2.5-3',
    },
  ],
  slots: {
    'onboarding.team': './src/onboarding/team-step.tsx',
    'logging.extras': './src/thrive/logging-extras.tsx',
  },
} satisfies RemoteDeclaration;
