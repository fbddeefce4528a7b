import type { VideoRoutes } from '@brushwork/contracts/api/videos';
import { createApi, useQuery } from '@brushwork/shared/platform';
import { VideoPlayer } from '@brushwork/shared/ui';
import type { ReactNode } from 'react';

const api = createApi<VideoRoutes>();

/** The page reads well without it, so a failed load shows nothing. */
export function WelcomeVideo(): ReactNode {
  const videos = useQuery({ queryKey: ['shell', 'videos'], queryFn: () => api('GET /api/videos') });
  const video = videos.data?.data.find(({ type }) => type === 'participant');
  return video && <VideoPlayer label="Introduction" video={video} />;
}
