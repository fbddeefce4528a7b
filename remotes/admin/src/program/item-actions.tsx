import type { Outcome } from '@brushwork/contracts/api/program-editing';
import type { Provenance } from '@brushwork/contracts/api/schemas';
import { toast } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { ProvenanceTag } from '../kit/provenance-tag';
import { Row, Tag } from '../kit/screen';
import { UseDefaultButton } from '../kit/use-default-button';

interface Item {
  name: string;
  hidden: boolean;
  provenance: Provenance;
}

export function ItemStatus({ item }: { item: Item }): ReactElement {
  return (
    <Row>
      <ProvenanceTag provenance={item.provenance} />
      {item.hidden && <Tag tone="warning">{item.provenance === 'own' ? 'Archived' : 'Hidden'}</Tag>}
    </Row>
  );
}

interface ItemActionsProps {
  item: Item;
  noun: string;
  /** When deleting archives instead, as in "If anyone has earned it". */
  inUse: string;
  setHidden: (hidden: boolean) => Promise<unknown>;
  remove: () => Promise<{ data: { outcome: Outcome } }>;
}

/** An own item is deleted and an inherited one hidden. Whatever is hidden can be restored. */
export function ItemActions({
  item,
  noun,
  inUse,
  setHidden,
  remove,
}: ItemActionsProps): ReactElement {
  const { name, hidden, provenance } = item;
  async function removeAndReport(): Promise<void> {
    const { outcome } = (await remove()).data;
    toast.success(outcome === 'archived' ? 'It is in use, so it was archived.' : 'Deleted.');
  }
  return (
    <>
      {provenance === 'changed' && <UseDefaultButton about={name} write={remove} />}
      {(hidden || provenance !== 'own') && (
        <ActionButton
          label={hidden ? 'Restore' : 'Hide'}
          about={name}
          write={() => setHidden(!hidden)}
        />
      )}
      {provenance === 'own' && !hidden && (
        <ActionButton
          label="Delete"
          about={name}
          write={removeAndReport}
          confirm={{
            title: `Delete this ${noun}?`,
            text: `“${name}” will be gone, also from any promotion that inherits it. ${inUse}, it is archived instead, and can be restored.`,
            danger: true,
          }}
        />
      )}
    </>
  );
}
