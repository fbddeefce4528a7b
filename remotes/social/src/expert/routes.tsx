import { EXPERT_PATH } from '@brushwork/contracts/wall';
import { Navigate, type RouteObject } from '@brushwork/shared/platform';
import { postRoute } from '../wall/post-screen';
import { ExpertScreen } from './expert-screen';

export const routes: RouteObject[] = [
  { index: true, element: <Navigate to={`${EXPERT_PATH}/posts`} replace /> },
  { path: 'posts/:id?', element: <ExpertScreen section="posts" /> },
  { path: 'walls/:id?', element: <ExpertScreen section="walls" /> },
  { path: 'galleries/:id?', element: <ExpertScreen section="galleries" /> },
  postRoute,
];
