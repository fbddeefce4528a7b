import type { RemoteDeclaration } from '@brushwork/contracts/remote';

export default {
  name: 'social',
  routes: [],
  menu: [],
  slots: {
    'user.card': './src/people/person-name.tsx',
  },
} satisfies RemoteDeclaration;
