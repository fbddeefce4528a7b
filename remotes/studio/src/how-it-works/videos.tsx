import type { VideoRoutes } from '@brushwork/contracts/api/videos';
import { createApi, useQuery } from '@brushwork/shared/platform';
import { VideoPlayer } from '@brushwork/shared/ui';
import type { ReactNode } from 'react';
import { QueryFallback } from '../loading/query-fallback';

const api = createApi<VideoRoutes>();

const LABELS = { participant: 'Introduction', 'learn-more': 'Learn more' };

export function Videos(): ReactNode {
  const videos = useQuery({
    queryKey: ['studio', 'videos'],
    queryFn: () => api('GET /api/videos'),
  });
  if (!videos.data) return videos.isError && <QueryFallback what="Videos" queries={[videos]} />;
  return videos.data.data.map((video) => (
    <VideoPlayer key={video.type} label={LABELS[video.type]} video={video} />
  ));
}
