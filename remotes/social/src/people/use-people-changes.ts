import {
  errorMessage,
  queryClient,
  toast,
  useBusEvent,
  useMutation,
} from '@brushwork/shared/platform';
import { PEOPLE_KEY } from './use-people-search';

export function refreshPeople(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: PEOPLE_KEY });
}

/** Keeps friends, requests and blocks current while the component shows. */
export function usePeopleChanges(): void {
  useBusEvent('friendships.changed', refreshPeople);
  useBusEvent('blocks.changed', refreshPeople);
}

export interface PeopleAction {
  run: () => void;
  isBusy: boolean;
}

/** A write that changes who is whose friend. It stays busy until the lists show its result. */
export function usePeopleAction(write: () => Promise<unknown>, success?: string): PeopleAction {
  const { mutate, isPending } = useMutation({
    mutationFn: write,
    onSuccess: () => success && toast.success(success),
    onError: (error) => toast.error(errorMessage(error)),
    onSettled: refreshPeople,
  });
  return { run: () => mutate(), isBusy: isPending };
}
