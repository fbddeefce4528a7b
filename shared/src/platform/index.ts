/**
 * All that a remote may use of the shell. The shell shares one copy of this module at run time, so
 * this list is the host contract: add to it, and never take from it.
 */
export {
  keepPreviousData,
  queryOptions,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
export {
  Link,
  Navigate,
  NavLink,
  Outlet,
  type RouteObject,
  useBlocker,
  useLocation,
  useNavigate,
  useParams,
  useSearchParams,
} from 'react-router-dom';
export { createApi } from './api';
export { ApiError, errorMessage } from './api-error';
export { bus, useBusEvent } from './bus';
export type { WaitingWrite } from './host';
export { createOutbox, keptRead, useWaitingWrites } from './offline';
export { usePageTitle } from './page-title';
export { queryClient } from './query-client';
export {
  getSession,
  refreshSession,
  usePromotion,
  useSession,
  useTags,
  useUser,
  useUserFlag,
} from './session';
export { Slot } from './slot';
export { toast } from './toast';
