import type { PageMeta } from '@brushwork/contracts/api/schemas';
import {
  errorMessage,
  queryClient,
  refreshSession,
  toast,
  useBusEvent,
  useMutation,
} from '@brushwork/shared/platform';

const LIVE = ['teams', 'live'];

/** Options for data that other people change: asked for again on each visit and each push. */
export function live(...key: unknown[]): { queryKey: unknown[]; staleTime: number } {
  return { queryKey: [...LIVE, ...key], staleTime: 0 };
}

export function nextPage({ meta }: { meta: PageMeta }): number | undefined {
  return meta.links.next ? meta.page + 1 : undefined;
}

function refreshLive(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: LIVE });
}

/** The session goes first, because it decides which screens are still open. */
export async function refreshTeams(): Promise<void> {
  await refreshSession();
  await refreshLive();
}

export function useLiveUpdates(): void {
  useBusEvent('team.changed', () => void refreshLive());
}

export interface Action {
  run: () => void;
  isBusy: boolean;
}

/** A write from a button. A refusal also refreshes the screen, which is likely out of date. */
export function useAction(write: () => Promise<unknown>, success?: string): Action {
  const { mutate, isPending } = useMutation({
    mutationFn: write,
    onSuccess: () => success && toast.success(success),
    onError: (error) => toast.error(errorMessage(error)),
    onSettled: refreshTeams,
  });
  return { run: () => mutate(), isBusy: isPending };
}
