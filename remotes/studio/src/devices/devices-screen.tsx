import { useBusEvent, usePageTitle, useQuery } from '@brushwork/shared/platform';
import { Card, Page } from '@brushwork/shared/ui';
import { Watch } from 'lucide-react';
import type { ReactElement } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { ConnectDevice } from './connect-device';
import { DeviceRow } from './device-row';
import styles from './devices.module.css';
import { Instructions } from './instructions';
import { devicesQuery, refreshDevices } from './queries';

export function DevicesScreen(): ReactElement {
  usePageTitle('Devices');
  const query = useQuery(devicesQuery);
  const devices = query.data;
  useBusEvent('entry.changed', () => void refreshDevices());
  return (
    <Page
      width="medium"
      title="Devices"
      lead="Let your phone send your steps and active minutes each day. A device's token can send those two numbers, and opens nothing else in your account."
    >
      <Card as="section" className={styles.stack}>
        <h2>My devices</h2>
        {!devices && <QueryFallback what="Your devices" queries={[query]} />}
        {devices?.length === 0 && (
          <p className={styles.none}>
            <Watch size={20} />
            No device is connected.
          </p>
        )}
        {!!devices?.length && (
          <ul className={styles.stack}>
            {devices.map((device) => (
              <DeviceRow key={device.id} device={device} />
            ))}
          </ul>
        )}
      </Card>
      <Card as="section" className={styles.stack}>
        <h2>Connect a device</h2>
        <ConnectDevice />
        <Instructions />
      </Card>
    </Page>
  );
}
