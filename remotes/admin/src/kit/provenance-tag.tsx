import type { Provenance } from '@brushwork/contracts/api/schemas';
import type { ReactElement } from 'react';
import { Tag } from './screen';

export function ProvenanceTag({ provenance }: { provenance: Provenance }): ReactElement {
  if (provenance === 'inherited') return <Tag>Default</Tag>;
  return <Tag tone="accent">{provenance === 'own' ? 'Own' : 'Changed'}</Tag>;
}
