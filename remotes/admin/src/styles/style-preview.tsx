import type { Look, StylePreview as Preview } from '@brushwork/contracts/api/style-editing';
import { errorMessage, keepPreviousData, useQuery } from '@brushwork/shared/platform';
import { Alert, Frame, useSettled } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Note } from '../kit/screen';
import { api } from './api';
import styles from './styles.module.css';

const PAINT_AFTER_MS = 500;
const POLL_MS = 500;

async function painted(look: Look, signal: AbortSignal): Promise<Preview> {
  let { data } = await api('POST /api/styles/previews', { body: look, signal });
  while (data.status === 'painting') {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    ({ data } = await api('GET /api/styles/previews/{id}', { params: { id: data.id }, signal }));
  }
  return data;
}

/** The real painter's result. The last one stays up, dimmed, while the next is painted. */
export function StylePreview({ look }: { look: Look }): ReactElement {
  const wanted = JSON.stringify(look);
  const settled = useSettled(wanted, PAINT_AFTER_MS);
  const { data, error, isFetching } = useQuery({
    queryKey: ['admin', 'style preview', settled],
    queryFn: ({ signal }) => painted(JSON.parse(settled), signal),
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
  const isPainting = isFetching || wanted !== settled;
  const hasFailed = !isPainting && (error !== null || data?.status === 'failed');
  return (
    <div className={styles.preview} aria-busy={isPainting}>
      <Frame>{data?.image && <img src={data.image.url} alt="A sample in this style" />}</Frame>
      {hasFailed ? (
        <Alert kind="error">{errorMessage(error, 'The sample could not be painted.')}</Alert>
      ) : (
        <Note>
          <span role="status">
            {isPainting ? 'Painting…' : 'A sample, painted with these settings'}
          </span>
        </Note>
      )}
    </div>
  );
}
