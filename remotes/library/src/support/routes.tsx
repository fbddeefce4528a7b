import { Navigate, Outlet, type RouteObject } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import { ContactScreen } from './contact-screen';
import { FaqsScreen } from './faqs-screen';
import { HelpTabs } from './help-tabs';
import { InstructionScreen, InstructionsScreen } from './instruction-screens';

const layout = (
  <Page title="Help" width="medium">
    <HelpTabs />
    <Outlet />
  </Page>
);

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to="/support/faqs" replace /> },
  {
    element: layout,
    children: [
      { path: 'faqs', Component: FaqsScreen },
      { path: 'instructions', Component: InstructionsScreen },
      { path: 'contact', Component: ContactScreen },
    ],
  },
  { path: 'instructions/:id', Component: InstructionScreen },
];
