import type { RemoteStatus } from '@brushwork/contracts/api/remotes';
import type { SiteClient } from '../site/client';
import { minute, statusTable, table, usesOf } from './output';

export interface Command {
  /** Its arguments, each `<required>` or `[optional]`. */
  takes: string;
  summary: string;
  /** Returns what to print. */
  run: (api: SiteClient, args: string[], page: string | undefined) => Promise<string>;
}

async function moved(answer: Promise<{ data: RemoteStatus }>): Promise<string> {
  return statusTable([(await answer).data]);
}

function switching(enabled: boolean): Command['run'] {
  return (api, [name = '']) =>
    moved(api('PUT /api/remotes/{name}/enabled', { params: { name }, body: { enabled } }));
}

export const COMMANDS: Record<string, Command> = {
  list: {
    takes: '',
    summary: 'Show what is live and staged',
    run: async (api) => statusTable((await api('GET /api/remotes')).data),
  },
  versions: {
    takes: '<name>',
    summary: 'List the stored versions',
    async run(api, [name = ''], page) {
      const input = { params: { name }, query: { page } };
      const { data, meta } = await api('GET /api/remotes/{name}/versions', input);
      const status = (await api('GET /api/remotes')).data.find((remote) => remote.name === name);
      const rows = data.map((build) => ({
        version: build.version,
        use: usesOf(build.version, status),
        contract: build.host_contract,
        size: `${Math.ceil(build.bytes / 1024)} KB`,
        published: minute(build.created_at),
        by: build.published_by,
      }));
      return table(rows, meta);
    },
  },
  rollback: {
    takes: '<name>',
    summary: 'Go back to the version that was live before',
    run: (api, [name = '']) =>
      moved(api('POST /api/remotes/{name}/rollback', { params: { name } })),
  },
  release: {
    takes: '<name> <version>',
    summary: 'Give a stored version to everybody',
    run: (api, [name = '', version = '']) =>
      moved(api('PUT /api/remotes/{name}/live', { params: { name }, body: { version } })),
  },
  stage: {
    takes: '<name> <version> <subdomain>',
    summary: 'Give a stored version to one promotion',
    run(api, [name = '', version = '', subdomain = '']) {
      const input = { params: { name, subdomain }, body: { version } };
      return moved(api('PUT /api/remotes/{name}/staged/{subdomain}', input));
    },
  },
  unstage: {
    takes: '<name> <subdomain>',
    summary: 'Give that promotion the live version again',
    run: (api, [name = '', subdomain = '']) =>
      moved(api('DELETE /api/remotes/{name}/staged/{subdomain}', { params: { name, subdomain } })),
  },
  off: { takes: '<name>', summary: 'Switch a remote off', run: switching(false) },
  on: { takes: '<name>', summary: 'Switch it on again', run: switching(true) },
  unpin: {
    takes: '<name>',
    summary: 'Follow the version that comes with the server',
    run: (api, [name = '']) => moved(api('DELETE /api/remotes/{name}/pin', { params: { name } })),
  },
  retire: {
    takes: '<name>',
    summary: 'Free the prefixes and slots of a remote that is off',
    run: (api, [name = '']) => moved(api('POST /api/remotes/{name}/retire', { params: { name } })),
  },
  prune: {
    takes: '<name> [keep]',
    summary: 'Delete unused versions, but keep the newest (5)',
    async run(api, [name = '', keep]) {
      const body = { keep: keep === undefined ? undefined : Number(keep || Number.NaN) };
      const { data } = await api('POST /api/remotes/{name}/prune', { params: { name }, body });
      return data.pruned.length > 0 ? `Deleted ${data.pruned.join(', ')}.` : 'Nothing to delete.';
    },
  },
  history: {
    takes: '[name]',
    summary: 'Show who changed what',
    async run(api, [name], page) {
      const { data, meta } = await api('GET /api/remote_changes', { query: { name, page } });
      const rows = data.map(({ id: _, created_at, actor, ...change }) => ({
        when: minute(created_at),
        who: actor,
        ...change,
      }));
      return table(rows, meta);
    },
  },
  failures: {
    takes: '[name]',
    summary: 'Show the failures that browsers reported',
    async run(api, [name], page) {
      const { data, meta } = await api('GET /api/remote_failures', { query: { name, page } });
      const rows = data.map(({ last_at, last_message, ...failure }) => ({
        ...failure,
        last: minute(last_at),
        message: last_message,
      }));
      return table(rows, meta);
    },
  },
  tokens: {
    takes: '[name]',
    summary: 'List the deploy tokens',
    async run(api, [name], page) {
      const { data, meta } = await api('GET /api/deploy_tokens', { query: { name, page } });
      const rows = data.map((token) => ({
        id: token.id,
        name: token.name,
        label: token.label,
        by: token.created_by,
        used: minute(token.last_used_at),
        revoked: minute(token.revoked_at),
      }));
      return table(rows, meta);
    },
  },
  'make-token': {
    takes: '<name> [label]',
    summary: 'Print a new token that deploys this remote only',
    async run(api, [name = '', label = `${name} deploys`]) {
      return (await api('POST /api/deploy_tokens', { body: { name, label } })).data.secret;
    },
  },
  'revoke-token': {
    takes: '<id>',
    summary: 'Revoke a token',
    async run(api, [id = '']) {
      const { data } = await api('DELETE /api/deploy_tokens/{id}', { params: { id } });
      return `Token ${data.id}, for ${data.name}, is revoked.`;
    },
  },
};
