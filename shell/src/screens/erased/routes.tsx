import type { RouteObject } from '@brushwork/shared/platform';
import { Leaf } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessagePage } from '../../accounts/message-page';

function ErasedScreen(): ReactElement {
  return (
    <MessagePage icon={<Leaf />} title="Your account has been erased">
      <p>Your data and files have gone with it. Thank you for taking part.</p>
    </MessagePage>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: ErasedScreen }];
