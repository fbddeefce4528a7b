import type { SignOnSetup } from '@brushwork/contracts/api/sign-on-settings';
import { useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { Copyable } from '../kit/copyable';
import { FormButton } from '../kit/form/form-dialog';
import { Loaded } from '../kit/loaded';
import { openInNewTab } from '../kit/new-tab';
import { Facts, Note, Panel, Row, Stack, Tag } from '../kit/screen';
import { api } from './api';
import { METHODS } from './methods';
import { PortalKey } from './portal-key';
import { settingsFields } from './settings-fields';

function openTest(id: number): Promise<void> {
  return openInNewTab(() =>
    api('POST /api/organizations/{id}/sso/test', { params: { id }, body: {} }),
  );
}

function Setup({ id, setup }: { id: number; setup: SignOnSetup }): ReactElement {
  const { settings, addresses } = setup;
  const method = METHODS[settings.method];
  const provider = {
    oidc: settings.oidc_issuer,
    saml: settings.saml_entity_id,
    portal: settings.portal_url,
  }[settings.method];

  return (
    <Stack>
      <Facts
        facts={{
          Status: settings.is_sso_enabled ? <Tag tone="good">Enabled</Tag> : <Tag>Off</Tag>,
          Method: method.label,
        }}
      />
      <Note>{provider ? `Provider: ${provider}` : 'No provider is set up yet.'}</Note>
      <Row>
        <FormButton
          label="Edit sign-on"
          variant="secondary"
          title="Single sign-on"
          record={{ ...settings, oidc_client_secret: '', saml_metadata: '' }}
          revision={setup.revision}
          fields={(values) => settingsFields(values, setup.has_client_secret)}
          save={(body) => api('PUT /api/organizations/{id}/sso', { params: { id }, body })}
          failure="Could not save single sign-on."
        />
        <ActionButton label="Test sign-on" write={() => openTest(id)} failure="Failed test!" />
      </Row>
      <div>
        <h3>For the provider</h3>
        <Note>The same for all of this organization's promotions.</Note>
      </div>
      {Object.entries(method.addresses).map(([label, name]) => (
        <Copyable key={name} label={label} value={addresses[name]} />
      ))}
      {settings.method === 'portal' && <PortalKey key={id} id={id} hasKey={setup.has_wskey} />}
    </Stack>
  );
}

export function SignOnPanel({ organizationId: id }: { organizationId: number }): ReactElement {
  const query = useQuery({
    queryKey: ['admin', 'sign-on', id],
    queryFn: async () => (await api('GET /api/organizations/{id}/sso', { params: { id } })).data,
  });
  return (
    <Panel title="Single sign-on" lead="People log in with their company account.">
      <Loaded query={query} failure="Single sign-on could not be loaded.">
        {(setup) => <Setup id={id} setup={setup} />}
      </Loaded>
    </Panel>
  );
}
