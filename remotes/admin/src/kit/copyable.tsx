import { toast } from '@brushwork/shared/platform';
import { CopyField } from '@brushwork/shared/ui/copy-field';
import type { ReactElement } from 'react';

/** A value that is to be pasted somewhere else. */
export function Copyable(props: { label: string; value: string }): ReactElement {
  return <CopyField {...props} toast={toast} />;
}
