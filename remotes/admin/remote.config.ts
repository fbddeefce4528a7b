import type { RemoteDeclaration } from '@brushwork/contracts/remote';

const DASHBOARD = '/coordinator/dashboard';

const masters = { all: ['Master'] };
const mastersAndResellers = { any: ['Master', 'Reseller'] };
const coordinators = {
  any: ['CoordinatorOrAbove', 'Regional Coordinator', 'Location Coordinator'],
};

export default {
  name: 'admin',
  hosts: ['dashboard'],
  routes: [
    { prefix: '/coordinator', module: './src/dashboard/routes.tsx', allow: coordinators },
    {
      prefix: '/promotions',
      module: './src/promotions/list-routes.tsx',
      allow: mastersAndResellers,
    },
    { prefix: '/promotion', module: './src/frame/promotion-routes.tsx', allow: masters },
    {
      prefix: '/organizations',
      module: './src/organizations/routes.tsx',
      allow: mastersAndResellers,
    },
    { prefix: '/organization', module: './src/organizations/single-routes.tsx', allow: masters },
    { prefix: '/resellers', module: './src/resellers/routes.tsx', allow: masters },
    { prefix: '/reseller', module: './src/resellers/single-routes.tsx', allow: masters },
    { prefix: '/workstyles', module: './src/styles/routes.tsx', allow: masters },
    { prefix: '/collections', module: './src/styles/collection-routes.tsx', allow: masters },
    { prefix: '/site', module: './src/frame/site-routes.tsx', allow: masters },
  ],
  landings: [
    { path: '/promotions', when: masters, priority: 40 },
    { path: `${DASHBOARD}/stats`, when: coordinators, priority: 30 },
  ],
  menu: [
    {
      label: 'Promotions',
      path: '/promotions',
      also: ['/promotion'],
      place: 'main',
      order: 1,
      when: mastersAndResellers,
      icon: 'M5 21V4M5 4h13l-3 4.5 3 4.5H5',
    },
    {
      label: 'Dashboard',
      path: DASHBOARD,
      place: 'main',
      order: 2,
      when: coordinators,
      icon: 'M4 20h16M7 20v-7M12 20V5M17 20v-11',
    },
    {
      label: 'Styles',
      path: '/workstyles',
      also: ['/collections'],
      place: 'main',
      order: 3,
      when: masters,
      icon: 'M20 4l-9.5 9.5M10.5 13.5a3 3 0 0 1 0 4.5C9 19.5 6 20 4 20c1-1.5 1-3 1.5-5a3 3 0 0 1 5-1.5',
    },
    {
      label: 'Site',
      path: '/site',
      place: 'main',
      order: 4,
      when: masters,
      icon: 'M4 5h16v6H4zM4 13h16v6H4zM8 8h.01M8 16h.01',
    },
    {
      label: 'Reports',
      path: `${DASHBOARD}/reports`,
      place: 'more',
      order: 2,
      when: coordinators,
      icon: 'M6 3h9l4 4v14H6zM9 12h7M9 16h7',
    },
    {
      label: 'Organizations',
      path: '/organizations',
      place: 'more',
      order: 3,
      when: mastersAndResellers,
      icon: 'M5 21V4h10v17M15 10h4v11M3 21h18M9 8h2M9 12h2M9 16h2',
    },
    {
      label: 'Resellers',
      path: '/resellers',
      place: 'more',
      order: 4,
      when: masters,
      icon: 'M4 8h16v12H4zM9 8V5h6v3M4 13h16',
    },
  ],
} satisfies RemoteDeclaration;
