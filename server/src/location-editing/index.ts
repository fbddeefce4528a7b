import {
  type LocationEditingRoutes,
  locationEditingRoutes,
} from '@brushwork/contracts/api/location-editing';
import { noteForAudit } from '../audit/record';
import type { Domain } from '../domain';
import { type Call, implement } from '../http/route';
import { promotionById } from '../promotions/queries';
import { readSpreadsheetUpload } from '../spreadsheets/read-upload';
import { addLocation, changeLocation, deleteLocation, outlineOf, reorderLocations } from './edit';
import { type LocationFile, readLocationFile } from './read-file';
import { addLocationsFrom, previewLocations } from './upload';

type UploadCall = Call<
  LocationEditingRoutes['POST /api/promotions/{promotion_id}/locations/upload']
>;

async function fileIn(call: UploadCall): Promise<LocationFile> {
  const { filename, bytes } = await readSpreadsheetUpload(call);
  noteForAudit({ about: filename });
  const { location_labels } = await promotionById(call.params.promotion_id);
  return readLocationFile(bytes, location_labels, call.query);
}

export const locationEditingDomain: Domain = {
  routes: implement(locationEditingRoutes, {
    'GET /api/promotions/{promotion_id}/locations/outline': async ({ params }) => ({
      data: await outlineOf(params.promotion_id),
    }),

    'POST /api/promotions/{promotion_id}/locations': async ({ params, body }) => ({
      data: await addLocation(params.promotion_id, body),
    }),

    'PUT /api/promotions/{promotion_id}/locations/{id}': async ({ params, body }) => ({
      data: await changeLocation(params.promotion_id, params.id, body),
    }),

    'DELETE /api/promotions/{promotion_id}/locations/{id}': async ({ params }) => {
      await deleteLocation(params.promotion_id, params.id);
      return { data: null };
    },

    'POST /api/locations/reorder': async ({ body }) => {
      await reorderLocations(body.sequence);
      return { data: null };
    },

    'POST /api/promotions/{promotion_id}/locations/upload_preview': async (call) => ({
      data: await previewLocations(call.params.promotion_id, await fileIn(call)),
    }),

    'POST /api/promotions/{promotion_id}/locations/upload': async (call) => ({
      data: await addLocationsFrom(call.params.promotion_id, await fileIn(call)),
    }),
  }),
};
