import { artSupplyRoutes } from '@brushwork/contracts/api/art-supplies';
import { weekSpan } from '../calendar/program';
import type { Domain } from '../domain';
import { fileUrl, imageOf } from '../files/addresses';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { promotionById } from '../promotions/queries';
import { framesOf, isUnlocked, picturesOf, stylesOf } from './supplies';

export const artSuppliesDomain: Domain = {
  routes: implement(artSupplyRoutes, {
    'GET /api/promotions/{promotion_id}/works_images': async (call) => {
      const pictures = await picturesOf(await promotionById(call.params.promotion_id));
      return pageOf(
        call,
        pictures.map((picture) => ({
          ...picture,
          image: { url: fileUrl(picture.file_id) },
          thumbnail: { url: fileUrl(picture.thumbnail_file_id) },
        })),
      );
    },

    'GET /api/promotions/{promotion_id}/frame_images': async (call) => {
      const frames = await framesOf(call.params.promotion_id);
      return pageOf(
        call,
        frames.map((frame) => ({ ...frame, image: { url: fileUrl(frame.file_id) } })),
      );
    },

    'GET /api/styles': async (call) => {
      const styles = await stylesOf(call.promotion.id);
      return pageOf(
        call,
        styles.map((style) => ({
          ...style,
          category: style.renderer,
          earned_on: isUnlocked(style, call)
            ? weekSpan(call.promotion, style.week).starts_on
            : null,
          sample: imageOf(style.sample_file_id),
        })),
      );
    },
  }),
};
