import { type RouteObject, usePageTitle, useUser } from '@brushwork/shared/platform';
import { Button, buttonClass, Page } from '@brushwork/shared/ui';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Section } from '../settings/section';
import { EraseDialog } from './erase-dialog';

function MyDataScreen(): ReactElement {
  const user = useUser();
  const [isErasing, setErasing] = useState(false);
  usePageTitle('My Data');
  return (
    <Page width="medium" title="My Data">
      <Section title="Download" lead="A copy of everything that is kept about you.">
        <p>
          One zip file holds your account, logs, notes, feelings, answers, posts and messages as
          JSON, with your photos and paintings. It has private things in it, so keep it safe.
        </p>
        <div>
          <a href={`/api/users/${user.id}/data`} download className={buttonClass('secondary')}>
            <Download size={18} /> Download everything about me
          </a>
        </div>
      </Section>
      <Section title="Erase" lead="Removes your account for good.">
        <p>
          Your profile, logs, notes, answers, paintings, photos and posts are deleted. Your team
          carries on without you. Messages that you sent stay with the people who got them, signed
          “Former participant”.
        </p>
        <div>
          <Button variant="danger" onClick={() => setErasing(true)}>
            Erase my account
          </Button>
        </div>
      </Section>
      {isErasing && <EraseDialog user={user} onClose={() => setErasing(false)} />}
    </Page>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: MyDataScreen }];
