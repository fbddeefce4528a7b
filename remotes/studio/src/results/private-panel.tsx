import type { ReactElement } from 'react';
import { Panel } from './panel';

/** Takes the place of what a Master who is impersonating someone may not see. */
export function PrivatePanel({ title, wide }: { title: string; wide?: boolean }): ReactElement {
  return (
    <Panel title={title} wide={wide}>
      <p>This is private, and stays hidden while you are impersonating.</p>
    </Panel>
  );
}
