import { activityEditingRoutes } from '@brushwork/contracts/api/activity-editing';
import { badgeEditingRoutes } from '@brushwork/contracts/api/badge-editing';
import { behaviorEditingRoutes } from '@brushwork/contracts/api/behavior-editing';
import { competitionEditingRoutes } from '@brushwork/contracts/api/competition-editing';
import { levelEditingRoutes } from '@brushwork/contracts/api/level-editing';
import type { Domain } from '../domain';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import {
  activitiesForEditing,
  activityForEditing,
  addActivity,
  categoriesForEditing,
  changeActivity,
  deleteActivity,
} from './edit-activities';
import {
  addBadge,
  badgeForEditing,
  badgesForEditing,
  changeBadge,
  deleteBadge,
} from './edit-badges';
import {
  addBehavior,
  behaviorsForEditing,
  changeBehavior,
  deleteBehavior,
  reorderDefaults,
} from './edit-behaviors';
import {
  addCompetition,
  competitionForEditing,
  competitionsForEditing,
  removeCompetition,
  saveCompetition,
} from './edit-competitions';
import { deleteLevel, levelsForEditing, restoreDefaultLevels, saveLevels } from './edit-levels';

const activities = implement(activityEditingRoutes, {
  'GET /api/promotions/{promotion_id}/activity_catalogue': async (call) =>
    pageOf(call, await activitiesForEditing(call.params.promotion_id, call.query)),

  'GET /api/promotions/{promotion_id}/activity_catalogue/categories': async ({ params }) => ({
    data: await categoriesForEditing(params.promotion_id),
  }),

  'GET /api/promotions/{promotion_id}/activities/{id}': async ({ params }) => ({
    data: await activityForEditing(params.promotion_id, params.id),
  }),

  'POST /api/promotions/{promotion_id}/activities': async ({ user, params, body }) => ({
    data: await addActivity({ userId: user.id, promotionId: params.promotion_id }, body),
  }),

  'PUT /api/promotions/{promotion_id}/activities/{id}': async ({ user, params, body }) => ({
    data: await changeActivity(
      { userId: user.id, promotionId: params.promotion_id },
      params.id,
      body,
    ),
  }),

  'DELETE /api/promotions/{promotion_id}/activities/{id}': async ({ params }) => ({
    data: { outcome: await deleteActivity(params.promotion_id, params.id) },
  }),
});

const badges = implement(badgeEditingRoutes, {
  'GET /api/promotions/{promotion_id}/badge_catalogue': async (call) =>
    pageOf(call, await badgesForEditing(call.params.promotion_id, call.query.search)),

  'GET /api/promotions/{promotion_id}/badges/{id}': async ({ params }) => ({
    data: await badgeForEditing(params.promotion_id, params.id),
  }),

  'POST /api/promotions/{promotion_id}/badges': async ({ user, params, body }) => ({
    data: await addBadge({ userId: user.id, promotionId: params.promotion_id }, body),
  }),

  'PUT /api/promotions/{promotion_id}/badges/{id}': async ({ user, params, body }) => ({
    data: await changeBadge({ userId: user.id, promotionId: params.promotion_id }, params.id, body),
  }),

  'DELETE /api/promotions/{promotion_id}/badges/{id}': async ({ params }) => ({
    data: { outcome: await deleteBadge(params.promotion_id, params.id) },
  }),
});

const competitions = implement(competitionEditingRoutes, {
  'GET /api/promotions/{promotion_id}/competitions': async (call) =>
    pageOf(call, await competitionsForEditing(call.params.promotion_id)),

  'GET /api/promotions/{promotion_id}/competitions/{id}': async ({ params }) => ({
    data: await competitionForEditing(params.promotion_id, params.id),
  }),

  'POST /api/promotions/{promotion_id}/competitions': async ({ params, body }) => ({
    data: await addCompetition(params.promotion_id, body),
  }),

  'PUT /api/promotions/{promotion_id}/competitions/{id}': async ({ params, body }) => ({
    data: await saveCompetition(params.promotion_id, params.id, body),
  }),

  'DELETE /api/promotions/{promotion_id}/competitions/{id}': async ({ params }) => {
    await removeCompetition(params.promotion_id, params.id);
    return { data: null };
  },
});

const behaviors = implement(behaviorEditingRoutes, {
  'GET /api/behaviors': async (call) =>
    pageOf(call, await behaviorsForEditing(call.query.promotion_id, call.query.competition_id)),

  'POST /api/promotions/{promotion_id}/behaviors': async ({ params, body }) => ({
    data: await addBehavior(params.promotion_id, body),
  }),

  'PUT /api/promotions/{promotion_id}/behaviors/{id}': async ({ params, body }) => ({
    data: await changeBehavior(params.promotion_id, params.id, body),
  }),

  'DELETE /api/promotions/{promotion_id}/behaviors/{id}': async ({ params }) => ({
    data: { outcome: await deleteBehavior(params.promotion_id, params.id) },
  }),

  'POST /api/promotions/{promotion_id}/behaviors/reorder': async ({ params, body }) => {
    await reorderDefaults(params.promotion_id, body.sequence);
    return { data: null };
  },
});

const levels = implement(levelEditingRoutes, {
  'GET /api/promotions/{promotion_id}/level_catalogue': async ({ params }) => ({
    data: await levelsForEditing(params.promotion_id),
  }),

  'POST /api/promotions/{promotion_id}/levels': async ({ params, body }) => ({
    data: await saveLevels(params.promotion_id, body),
  }),

  'DELETE /api/promotions/{promotion_id}/levels/{id}': async ({ params }) => {
    await deleteLevel(params.promotion_id, params.id);
    return { data: null };
  },

  'DELETE /api/promotions/{promotion_id}/levels': async ({ params }) => {
    await restoreDefaultLevels(params.promotion_id);
    return { data: null };
  },
});

export const programEditingDomain: Domain = {
  routes: [...activities, ...badges, ...competitions, ...behaviors, ...levels],
};
