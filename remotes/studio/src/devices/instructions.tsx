import { toast } from '@brushwork/shared/platform';
import { CopyField } from '@brushwork/shared/ui/copy-field';
import type { ReactElement } from 'react';
import styles from './devices.module.css';

export function Instructions(): ReactElement {
  return (
    <div className={styles.stack}>
      <CopyField
        label="Address to send to"
        value={`${location.origin}/api/device_readings`}
        toast={toast}
      />
      <ol className={styles.steps}>
        <li>
          Make an automation that runs each evening. On an iPhone, use Shortcuts. On Android, use an
          automation app that can read your steps, such as Tasker.
        </li>
        <li>
          Have it add up today's steps. In Shortcuts, that is Find Health Samples, then Calculate
          Statistics with Sum.
        </li>
        <li>
          Have it send a POST request to the address above. In Shortcuts, that is Get Contents of
          URL.
        </li>
        <li>
          Add a header named <code>Authorization</code>. Its value is <code>Bearer</code>, a space,
          and your token.
        </li>
        <li>
          Make the body JSON, with a number named <code>steps</code>, one named <code>minutes</code>
          , or both: <code>{'{"steps": 7200, "minutes": 35}'}</code>
        </li>
        <li>Run it once to try it. Sending again is safe: the newest total replaces the last.</li>
      </ol>
    </div>
  );
}
