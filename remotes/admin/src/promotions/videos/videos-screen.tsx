import type { Video } from '@brushwork/contracts/api/videos';
import {
  VIDEO_FILES,
  VIDEO_TYPES,
  type VideoPart,
  type VideoType,
} from '@brushwork/contracts/videos';
import { errorMessage, Link, toast, useQuery, useSearchParams } from '@brushwork/shared/platform';
import { Alert, Tabs, tabClass, VideoPlayer } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ActionButton, useAction } from '../../kit/action-button';
import { Loaded } from '../../kit/loaded';
import { useManagedPromotion } from '../../kit/managed-promotion';
import { refreshAdminData } from '../../kit/refresh';
import { Panel, Row, Screen, Tag } from '../../kit/screen';
import { FileField, FileRefusal, formWith } from '../../kit/upload/file-field';
import { image } from '../../kit/upload/image-field';
import { api, useSettings } from '../queries';

const FAILURE = 'Save Failed! Saving the video information failed!';

const SETS: Record<VideoType, { title: string; place: string }> = {
  participant: {
    title: 'Participant video',
    place: 'Shown on the welcome page and in How It Works.',
  },
  'learn-more': { title: 'Learn-more video', place: 'Shown in How It Works.' },
};

function VideoSet({ type, video }: { type: VideoType; video?: Video }): ReactElement {
  const set = { promotion_id: useManagedPromotion().id, type };
  const own = video?.is_inherited ? undefined : video;
  const cover = useAction(
    (button_file_id: string | null) =>
      api('PUT /api/promotions/{promotion_id}/videos/{type}', {
        params: set,
        body: { button_file_id },
      }),
    { success: 'Saved!', failure: FAILURE },
  );

  async function upload(part: VideoPart, file: File): Promise<void> {
    if (file.size > VIDEO_FILES[part].bytes) throw new FileRefusal(VIDEO_FILES[part].tooLarge);
    await api('PUT /api/promotions/{promotion_id}/videos/{type}/{part}', {
      params: { ...set, part },
      body: formWith(file),
    }).catch((error: unknown) => {
      throw new FileRefusal(
        `Save Failed! ${errorMessage(error, 'Saving the video information failed!')}`,
      );
    });
    toast.success('Saved!');
    await refreshAdminData();
  }

  const removeButton = (part: VideoPart, text: string): ReactElement => (
    <ActionButton
      label={`Remove ${part}`}
      variant="quiet"
      failure={FAILURE}
      confirm={{ title: `Remove the ${part}?`, text, danger: true }}
      write={() =>
        api('DELETE /api/promotions/{promotion_id}/videos/{type}/{part}', {
          params: { ...set, part },
        })
      }
    />
  );

  return (
    <Panel
      title={SETS[type].title}
      lead={SETS[type].place}
      actions={
        own
          ? removeButton('video', 'Its captions and cover picture go too.')
          : video && <Tag>Inherited</Tag>
      }
    >
      {video && <VideoPlayer label={SETS[type].title} video={video} />}
      <FileField
        label="Video"
        hint="An .mp4 or .mov file of up to 200 MB. H.264 plays in every browser."
        accept=".mp4,.mov"
        upload={(file) => upload('video', file)}
      />
      {own && (
        <>
          <FileField
            label="Captions"
            hint="A .vtt file, for people who can't hear the sound."
            accept=".vtt"
            upload={(file) => upload('captions', file)}
          >
            {own.video_caption_url && (
              <Row>
                <Tag tone="good">Has captions</Tag>
                {removeButton('captions', 'The video will play without captions.')}
              </Row>
            )}
          </FileField>
          {image()({
            name: 'button_file_id',
            label: 'Cover picture',
            hint: 'Shown until the video is played.',
            value: own.button_file_id,
            onChange: cover.run,
          })}
        </>
      )}
    </Panel>
  );
}

export function VideosScreen(): ReactElement {
  const { id: promotion_id } = useManagedPromotion();
  const settings = useSettings().data;
  const [search] = useSearchParams();
  const type = search.get('type') === 'learn-more' ? 'learn-more' : 'participant';
  const videos = useQuery({
    queryKey: ['admin', 'promotion', promotion_id, 'videos'],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/videos', { params: { promotion_id } })).data,
  });
  return (
    <Screen title="Videos">
      {settings && !settings.is_default && !settings.flags.is_video_enabled && (
        <Alert>
          Participants see videos only once they are turned on, under{' '}
          <Link to="../features">Features</Link>.
        </Alert>
      )}
      <Tabs label="Videos">
        {VIDEO_TYPES.map((name) => (
          <Link
            key={name}
            to={`?type=${name}`}
            className={tabClass}
            aria-current={name === type ? 'page' : undefined}
          >
            {SETS[name].title}
          </Link>
        ))}
      </Tabs>
      <Loaded query={videos} failure="Videos could not be loaded.">
        {(all) => (
          <VideoSet key={type} type={type} video={all.find((video) => video.type === type)} />
        )}
      </Loaded>
    </Screen>
  );
}
