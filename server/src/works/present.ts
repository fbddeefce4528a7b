import type { Work, WorkFile } from '@brushwork/contracts/api/works';
import { allFrames } from '../art-supplies/supplies';
import { imageOf } from '../files/addresses';
import { remitOf } from '../moderation/remit';
import { rightsOver } from '../moderation/rights';
import type { Member } from '../users/member';
import { presentPerson } from '../users/present';
import { segmentsAvailable } from './progress';
import type { WorkDetails } from './read-works';

export async function presentWorks(rows: WorkDetails[], viewer: Member): Promise<Work[]> {
  const frames = await allFrames(viewer.promotion.id);
  const judge = { user: viewer.user, remit: await remitOf(viewer) };

  return rows.map(({ work, artist, total, painting, style, pictureName, bonus }) => {
    // The painting's id changes with its content, so browsers can keep each address for good.
    const urlOf = (file: WorkFile): string =>
      `/api/works/${work.id}/files/${file}?v=${painting?.id}`;
    const isReady = painting?.status === 'ready';
    const painted = (file: WorkFile): { url: string } | null =>
      isReady ? { url: urlOf(file) } : null;
    const available = segmentsAvailable(work, total, viewer.promotion.works_point_value);
    const isFinalised = work.finalised_at !== null;

    // Written out: adding to a spread is several times slower.
    return {
      id: work.id,
      user_id: work.user_id,
      sequence: work.sequence,
      works_image_id: work.works_image_id,
      style_id: work.style_id,
      frame_id: work.frame_id,
      completed_on: work.completed_on,
      is_flagged: work.is_flagged,
      title: work.title,
      description: work.description,
      user: presentPerson(artist),
      status: painting?.status ?? 'empty',
      aspect: painting?.aspect ?? 'square',
      image: painting && { url: urlOf('original') },
      picture_name: pictureName,
      style,
      frame_image: imageOf(frames.find(({ id }) => id === work.frame_id)?.file_id ?? null),
      outline: painted('outline'),
      final_image: painted('display'),
      thumbnail: painted('thumbnail'),
      final_download_url: work.completed_on && isReady ? urlOf('final') : null,
      segments_url: isReady ? urlOf('segments') : null,
      segments_available: available,
      segments_revealed: Math.min(work.segments_revealed, available),
      completed: work.completed_on !== null,
      user_completed: isFinalised,
      public_gallery: work.posted_at !== null,
      can: rightsOver(judge, work, artist),
      flags: {
        made_final_gallery_choice: isFinalised,
        made_final_bonus_choice: bonus !== null && bonus.applied !== null,
      },
      target_work_bonus: work.user_id === viewer.user.id ? bonus : null,
    };
  });
}
