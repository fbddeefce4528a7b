import { errorMessage, toast } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';

interface DownloadButtonProps {
  label: string;
  /** The row's name, for a button in a list. */
  about?: string;
  download: () => Promise<unknown>;
}

/** Unlike an `ActionButton` it changes nothing, so it does not run the screen's report again. */
export function DownloadButton({ label, about, download }: DownloadButtonProps): ReactElement {
  const [isBusy, setBusy] = useState(false);
  async function start(): Promise<void> {
    setBusy(true);
    await download().catch((error: unknown) =>
      toast.error(errorMessage(error, 'The file could not be made.')),
    );
    setBusy(false);
  }
  return (
    <Button
      variant={about ? 'quiet' : 'secondary'}
      icon={about ? undefined : <Download />}
      aria-label={about && `${label}: ${about}`}
      busy={isBusy}
      onClick={start}
    >
      {label}
    </Button>
  );
}
