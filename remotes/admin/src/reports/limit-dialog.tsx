import { REPORT_LIMITS } from '@brushwork/contracts/reports';
import { Button, Dialog } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';

const ROW_LIMIT_TEXT = REPORT_LIMITS.rows.toLocaleString('en-US');

export function LimitDialog({
  open,
  onClose,
}: {
  open: boolean;
  onClose: () => void;
}): ReactElement {
  return (
    <Dialog
      open={open}
      size="small"
      title={`This report reached ${ROW_LIMIT_TEXT} rows`}
      footer={<Button onClick={onClose}>OK</Button>}
      onClose={onClose}
    >
      <p>
        A report stops there, on screen and in its file, so some rows may be missing. Narrow it by
        dates, location or a filter. The entries and stats exports have no limit.
      </p>
    </Dialog>
  );
}
