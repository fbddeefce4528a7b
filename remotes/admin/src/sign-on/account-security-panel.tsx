import type { SecondFactorState } from '@brushwork/contracts/api/second-factor';
import type { SignOnAccount } from '@brushwork/contracts/api/sign-on-settings';
import { useQuery, useUser } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { Loaded } from '../kit/loaded';
import { Facts, Panel, Row, Stack } from '../kit/screen';
import { instantText } from '../kit/when';
import { api } from './api';

interface Security {
  factor: SecondFactorState;
  account: SignOnAccount;
}

async function loadSecurity(id: number): Promise<Security> {
  const [factor, account] = await Promise.all([
    api('GET /api/users/{id}/second_factor', { params: { id } }),
    api('GET /api/users/{id}/sso', { params: { id } }),
  ]);
  return { factor: factor.data, account: account.data };
}

function Details({ id, factor, account }: Security & { id: number }): ReactElement {
  const isOwn = useUser().id === id;
  return (
    <Stack>
      <Facts
        facts={{
          'Logs in with': account.signs_on ? 'Single sign-on' : 'A password',
          'Two-step login': factor.enabled_at ? `Since ${instantText(factor.enabled_at)}` : 'Off',
        }}
      />
      {account.identities.map(({ issuer, subject, udfs }) => (
        <Facts
          key={issuer}
          facts={{
            ...Object.fromEntries(Object.entries(udfs).map(([name, value]) => [name, `${value}`])),
            Provider: issuer,
            'SSO identifier': subject,
          }}
        />
      ))}
      <Row>
        {factor.enabled_at && !isOwn && (
          <ActionButton
            label="Reset two-step login"
            success="Two-step login was reset."
            write={() => api('DELETE /api/users/{id}/second_factor', { params: { id } })}
            confirm={{
              title: 'Reset two-step login?',
              text: 'Their password alone will open the account. Be sure that it is really they who asked.',
              danger: true,
            }}
          />
        )}
        {account.identities.length > 0 && (
          <ActionButton
            label="Unlink sign-on"
            success="Sign-on was unlinked."
            write={() => api('DELETE /api/users/{id}/sso', { params: { id } })}
            confirm={{
              title: 'Unlink sign-on?',
              text: 'For someone whose identifier has changed. They are logged out, and the next sign-on with this verified address gets the account.',
              danger: true,
            }}
          />
        )}
      </Row>
    </Stack>
  );
}

/** How someone logs in, for a Master. */
export function AccountSecurityPanel({ userId: id }: { userId: number }): ReactElement {
  const query = useQuery({
    queryKey: ['admin', 'account-security', id],
    queryFn: () => loadSecurity(id),
  });
  return (
    <Panel title="Login">
      <Loaded query={query} failure="Login details could not be loaded.">
        {(security) => <Details id={id} {...security} />}
      </Loaded>
    </Panel>
  );
}
