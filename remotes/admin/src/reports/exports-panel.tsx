import { type ReactElement, useState } from 'react';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Panel, Row } from '../kit/screen';
import { downloadExport } from './download';
import { DownloadButton } from './download-button';
import { type Period, PeriodFields } from './period-fields';
import styles from './reports.module.css';

export function ExportsPanel(): ReactElement {
  const [period, setPeriod] = useState<Period>({});
  const query = { promotion_id: useManagedPromotion().id, ...usePlace(), ...period };
  return (
    <Panel
      title="Export to a spreadsheet"
      lead="Entries have a row for each person’s day, and stats a row for each person. Leave the dates empty for the whole program."
    >
      <div className={styles.options}>
        <PeriodFields value={period} onChange={setPeriod} />
      </div>
      <Row>
        <DownloadButton label="Export entries" download={() => downloadExport('entries', query)} />
        <DownloadButton label="Export stats" download={() => downloadExport('stats', query)} />
      </Row>
    </Panel>
  );
}
