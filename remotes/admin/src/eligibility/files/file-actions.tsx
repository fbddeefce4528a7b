import type { EligibilityFile } from '@brushwork/contracts/api/eligibility-files';
import { buttonClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../../kit/action-button';
import { api } from '../queries';

interface FileActionsProps {
  file: EligibilityFile;
  /** In a list they are quiet, and each names its file. */
  isInList?: boolean;
  onDeleted?: () => unknown;
}

/** Download, and Cancel or Delete. */
export function FileActions({ file, isInList, onDeleted }: FileActionsProps): ReactElement {
  const params = { id: file.id };
  const about = isInList ? file.filename : undefined;
  return (
    <>
      <a
        href={`/api/eligibility_files/${file.id}/download`}
        download
        className={buttonClass(isInList ? 'quiet' : 'secondary')}
        aria-label={about && `Download: ${about}`}
      >
        Download
      </a>
      {file.status === 'processing' ? (
        <ActionButton
          key="cancel"
          label="Cancel"
          about={about}
          write={() => api('POST /api/eligibility_files/{id}/cancel', { params })}
        />
      ) : (
        <ActionButton
          key="delete"
          label="Delete"
          about={about}
          confirm={{
            title: `Delete ${file.filename}?`,
            text: 'The people whom it added stay on the roster.',
            danger: true,
          }}
          write={() => api('DELETE /api/eligibility_files/{id}', { params }).then(onDeleted)}
          success="The file was deleted."
        />
      )}
    </>
  );
}
