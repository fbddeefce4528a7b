import { deviceRoutes } from '@brushwork/contracts/api/devices';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { inDownload } from '../privacy/personal-data';
import { actOn } from '../user-admin/act-on';
import { receiveReadings } from './readings';
import { devices } from './tables';
import { addDevice, admitDevice, devicesOf, revokeDevice } from './tokens';

export const devicesDomain: Domain = {
  routes: implement(deviceRoutes, {
    'GET /api/devices': async ({ user }) => ({ data: await devicesOf(user.id) }),

    'POST /api/devices': async (call) => ({ data: await addDevice(call, call.body.name) }),

    'DELETE /api/devices/{id}': async ({ user, params }) => {
      await revokeDevice(user.id, params.id);
      return { data: null };
    },

    'POST /api/device_readings': async ({ promotion, request, body }) => ({
      data: await receiveReadings(await admitDevice(promotion, request.headers), body),
    }),

    'GET /api/users/{id}/devices': async ({ params }) => ({ data: await devicesOf(params.id) }),

    'DELETE /api/users/{id}/devices/{device_id}': async ({ params }) => {
      await revokeDevice((await actOn(params.id)).id, params.device_id);
      return { data: null };
    },
  }),

  personalData: [inDownload('devices', devices.user_id)],
};
