/** `team-news` becomes "Team News". */
function titleOf(name: string): string {
  return name.replace(/(^|-)(.)/g, (_, dash, first) => (dash ? ' ' : '') + first.toUpperCase());
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files of a new remote, by their paths inside its folder. */
export function remoteFiles(name: string): Record<string, string> {
  const title = titleOf(name);
  return {
    'package.json': json({
      name: `@brushwork/${name}`,
      version: '0.1.0',
      private: true,
      type: 'module',
      scripts: {
        build: 'node --import tsx/esm ../../deploy/src/build/build-browser.ts',
        deploy: 'node --import tsx/esm ../../deploy/src/publish/main.ts',
        dev: 'node ../../scripts/dev.js .',
        typecheck: 'tsc',
      },
    }),

    'tsconfig.json': json({ extends: '@brushwork/shared/tsconfig.browser.json' }),

    'remote.config.ts': `import type { RemoteDeclaration } from '@brushwork/contracts/remote';

const participants = { all: ['Participant'] };

export default {
  name: '${name}',
  hosts: ['promotion'],
  routes: [{ prefix: '/${name}', module: './src/start/routes.tsx', allow: participants }],
  menu: [{ label: '${title}', path: '/${name}', place: 'more', order: 500, when: participants }],
} satisfies RemoteDeclaration;
`,

    'src/start/routes.tsx': `import type { RouteObject } from '@brushwork/shared/platform';
import { StartScreen } from './start-screen';

/** Paths are relative to the prefix in remote.config.ts. */
export const routes: RouteObject[] = [{ index: true, Component: StartScreen }];
`,

    'src/start/start-screen.tsx': `import { usePageTitle, useUser } from '@brushwork/shared/platform';
import { Card, Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { greeting } from './greeting';
import styles from './start-screen.module.css';

export function StartScreen(): ReactElement {
  usePageTitle('${title}');
  const user = useUser();
  return (
    <Page title="${title}" width="medium">
      <Card>
        <p className={styles.greeting}>{greeting(user.profile.first_name)}</p>
        <p>This screen is in remotes/${name}/src/start.</p>
      </Card>
    </Page>
  );
}
`,

    'src/start/start-screen.module.css': `@layer app {
  .greeting {
    color: var(--accent);
    font-weight: 600;
  }
}
`,

    'src/start/greeting.ts': `export function greeting(firstName: string): string {
  return firstName ? \`Hello, \${firstName}.\` : 'Hello.';
}
`,

    'src/start/greeting.test.ts': `import { expect, test } from 'vitest';
import { greeting } from './greeting';

test('greets a person by name, if they have one', () => {
  expect(greeting('Ada')).toBe('Hello, Ada.');
  expect(greeting('')).toBe('Hello.');
});
`,
  };
}
