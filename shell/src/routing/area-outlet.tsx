import { longestPrefixMatch } from '@brushwork/contracts/route-matching';
import { LoadingState } from '@brushwork/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { Outlet, useLocation, useOutlet, useRevalidator } from 'react-router-dom';
import { Notice } from '../notices/notice';
import { AreaFailure } from './area-error';
import { site } from './site';
import type { Area } from './site-map';

export interface AreaStatus {
  isLoaded: boolean;
  /** Why it is not loaded, and in which navigation that was found. */
  error?: unknown;
  navigation?: AbortSignal;
}

interface Props {
  statuses: ReadonlyMap<Area, AreaStatus>;
}

function useOwningArea(): Area | undefined {
  return longestPrefixMatch(useLocation().pathname, site.areas);
}

/** Shows an area's screens, unless the address belongs to a longer prefix. */
export function AreaOutlet({ area, statuses }: Props & { area: Area }): ReactElement {
  const hasScreen = useOutlet() !== null;
  return useOwningArea() === area && hasScreen ? <Outlet /> : <MissingScreen statuses={statuses} />;
}

/** Stands where no screen matched: there is none, its area failed to load, or was never tried. */
export function MissingScreen({ statuses }: Props): ReactElement {
  const area = useOwningArea();
  const { revalidate } = useRevalidator();
  const status = area && statuses.get(area);
  // The area was refused on arrival, and a change in the session has since opened it.
  const isUntried = area !== undefined && status === undefined;
  useEffect(() => {
    if (isUntried) void revalidate();
  }, [isUntried, revalidate]);

  if (isUntried) return <LoadingState />;
  if (area && !status?.isLoaded) return <AreaFailure area={area} error={status?.error} />;
  return <Notice name="not-found" />;
}
