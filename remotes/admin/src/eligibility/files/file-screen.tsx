import type { EligibilityFileDetails } from '@brushwork/contracts/api/eligibility-files';
import {
  Navigate,
  useNavigate,
  useParams,
  useQuery,
  useSearchParams,
} from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { Loaded } from '../../kit/loaded';
import { useManagedPromotion } from '../../kit/managed-promotion';
import { Screen } from '../../kit/screen';
import { instantText } from '../../kit/when';
import { counted, Warnings } from '../../spreadsheets/findings';
import { useRosterPaths } from '../paths';
import { api } from '../queries';
import { ColumnsPanel, ColumnsQuestion } from './columns-panel';
import { FileActions } from './file-actions';
import { POLL_MS, StatusTag } from './file-status';
import { PreviewPanels } from './preview-panels';
import { RunPanels } from './run-panels';

function Stage({ file }: { file: EligibilityFileDetails }): ReactElement {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  if (file.question) return <ColumnsQuestion file={file} />;
  const isPreview =
    file.status === 'new' || (search.has('preview') && file.status !== 'processing');
  return (
    <>
      {isPreview ? (
        <PreviewPanels file={file} onStarted={() => navigate('.', { replace: true })} />
      ) : (
        <RunPanels file={file} />
      )}
      <ColumnsPanel file={file} />
    </>
  );
}

export function FileScreen(): ReactElement {
  const id = Number(useParams().fileId);
  const promotion = useManagedPromotion();
  const { files } = useRosterPaths();
  const navigate = useNavigate();
  const query = useQuery({
    queryKey: ['admin', 'roster-file', id],
    queryFn: async () => (await api('GET /api/eligibility_files/{id}', { params: { id } })).data,
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'processing' && POLL_MS,
  });
  const file = query.data;
  // The dashboard's switcher has moved to another promotion.
  if (file && file.promotion_id !== promotion.id) return <Navigate to={files} replace />;

  return (
    <Screen
      title={file?.filename ?? 'Eligibility File'}
      back={{ to: files, label: 'Eligibility Files' }}
      lead={
        file && (
          <>
            <StatusTag file={file} /> {counted(file.total_rows, 'row')}, uploaded{' '}
            {instantText(file.created_at, promotion.time_zone)}
          </>
        )
      }
      actions={file && <FileActions file={file} onDeleted={() => navigate(files)} />}
    >
      <Warnings texts={file?.notes ?? []} />
      <Loaded query={query} failure="Eligibility Files could not be loaded.">
        {(loaded) => <Stage key={loaded.id} file={loaded} />}
      </Loaded>
    </Screen>
  );
}
