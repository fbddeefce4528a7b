import { type Activity, activityRoutes } from '@brushwork/contracts/api/activities';
import { hasRole, PARTICIPANT_ROLES } from '@brushwork/contracts/roles';
import { sanitise } from '../content/html';
import type { Domain } from '../domain';
import { imageOf } from '../files/addresses';
import { guard } from '../http/access';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { promotionById } from '../promotions/queries';
import { type Member, weekFor } from '../users/member';
import { activitiesOf, activitiesUpTo, categoriesOf } from './catalogue';
import { answerQuiz, listOf, setListed } from './my-list';

async function presentActivities(member: Member, week = Infinity): Promise<Activity[]> {
  const { user, promotion } = member;
  const lastWeek = hasRole(user.role, PARTICIPANT_ROLES) ? Math.min(week, weekFor(member)) : week;
  const categories = await categoriesOf(promotion.id);
  const list = new Map((await listOf(user.id)).map((listed) => [listed.activity_id, listed]));

  return (await activitiesUpTo(promotion.id, lastWeek)).map((activity) => {
    const { id, category } = activity;
    const listed = list.get(id) ?? null;
    const isEditor = user.role === 'Master';
    return {
      ...activity,
      parent_activity_id: activity.origin_id,
      content: sanitise(activity.content),
      category_object: categories.find(({ key }) => key === category) ?? {
        key: category,
        display: category,
      },
      image: imageOf(activity.image_file_id),
      explanation: listed || isEditor ? activity.explanation : null,
      correct_answer: isEditor ? activity.correct_answer : undefined,
      user_activity: listed,
    };
  });
}

export const activitiesDomain: Domain = {
  routes: implement(activityRoutes, {
    'GET /api/promotions/{promotion_id}/activities': async (call) => {
      const { user, params, query } = call;
      const promotion = await promotionById(params.promotion_id);
      const all = await presentActivities({ user, promotion }, query.wk);
      return pageOf(
        call,
        query.active_only ? all.filter((one) => one.user_activity?.is_active) : all,
      );
    },

    'GET /api/promotions/{promotion_id}/activities/categories': async ({ params }) => ({
      data: await categoriesOf(params.promotion_id),
    }),

    'POST /api/promotions/{promotion_id}/activities/check_answer': async (call) => ({
      data: await answerQuiz(call, call.body.activity_id, call.body.answer_idx),
    }),

    'PUT /api/user_activities/{activity_id}': async (call) => ({
      data: await setListed(call, call.params.activity_id, call.body.is_active),
    }),
  }),

  guards: {
    activity: guard(
      'Activity',
      async (id, { promotion }) => promotion !== null && (await activitiesOf(promotion.id)).has(id),
    ),
  },
};
