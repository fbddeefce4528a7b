import { Navigate, NavLink, Outlet, type RouteObject } from '@brushwork/shared/platform';
import { Page, Tabs, tabClass } from '@brushwork/shared/ui';
import { ContactScreen } from './contact-screen';
import { FaqsScreen } from './faqs-screen';
import { InstructionScreen, InstructionsScreen } from './instruction-screens';

const layout = (
  <Page title="Help" width="medium">
    <Tabs label="Help">
      <NavLink to="/support/faqs" className={tabClass}>
        FAQs
      </NavLink>
      <NavLink to="/support/instructions" className={tabClass}>
        Instructions
      </NavLink>
      <NavLink to="/support/contact" className={tabClass}>
        Contact Us
      </NavLink>
    </Tabs>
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
