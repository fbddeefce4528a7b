import { teamWorkRoutes } from '@brushwork/contracts/api/team-works';
import { TEAM_PATHS, TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, eq, isNotNull } from 'drizzle-orm';
import { requireCompetition } from '../competitions/queries';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { paintings } from '../paintings/tables';
import { notFound } from '../platform/errors';
import type { PromotionRecord } from '../promotions/queries';
import { type Contest, requireTeam } from '../teams/locks';
import { keys, tell } from '../teams/notices';
import { rosterChanged, rosterOf } from '../teams/roster';
import { teamWorkCompleted } from '../teams/scores';
import { teams } from '../teams/tables';
import { zipPaintings } from '../works/archive';
import { downloadName, readPaintingFile } from '../works/work-files';
import { prepareCanvases, sweepCanvases } from './canvases';
import { findTeamWork, findTeamWorks, presentTeamWork, type TeamWorkDetails } from './read-works';
import { teamWorks } from './tables';
import { changePicture, chosenWeek, readWeek, winnersOf } from './weeks';

async function contestOf(promotion: PromotionRecord, teamId: number): Promise<Contest> {
  const { competition_id } = await requireTeam(promotion, teamId);
  return { promotion, competition: await requireCompetition(promotion, competition_id) };
}

function titleOf({ team, work }: TeamWorkDetails): { title: string; sequence: number } {
  return { title: `${team.name} week ${work.week}`, sequence: work.week };
}

export const teamWorksDomain: Domain = {
  routes: implement(teamWorkRoutes, {
    'GET /api/teams/{team_id}/all_activity': async ({ promotion, params, query }) => {
      const contest = await contestOf(promotion, params.team_id);
      return { data: await readWeek(contest, params.team_id, chosenWeek(contest, query.wk)) };
    },

    'GET /api/teams/weekly_winners': async (call) => {
      const { promotion, query } = call;
      const competition = await requireCompetition(promotion, query.competition_id);
      const contest = { promotion, competition };
      const week = chosenWeek(contest, query.wk);
      const { rows, total } = await winnersOf(contest, week, pageWindow(call));
      return { data: rows, meta: pageMeta(call, total) };
    },

    'PUT /api/teams/{team_id}/works/{week}': async (call) => {
      const { team_id: teamId, week } = call.params;
      await changePicture(call, { teamId, week, pictureId: call.body.works_image_id });
      const found = await findTeamWork(teamId, week);
      if (!found) throw notFound('Painting');
      return { data: await presentTeamWork(await contestOf(call.promotion, teamId), found) };
    },

    'GET /api/teams/{team_id}/works/{week}/files/{name}': async ({ params }) => {
      const found = await findTeamWork(params.team_id, params.week);
      if (!found?.painting) throw notFound('Painting');
      const savedAs = found.work.completed_at ? downloadName(titleOf(found)) : null;
      return readPaintingFile(found.painting, params.name, savedAs);
    },

    'GET /api/teams/{team_id}/works/download': async ({ params }) => {
      const finished = await findTeamWorks(
        and(
          eq(teams.id, params.team_id),
          isNotNull(teamWorks.completed_at),
          eq(paintings.status, 'ready'),
        ),
      );
      const works = finished.flatMap((found) =>
        found.painting ? [{ ...titleOf(found), paintingId: found.painting.id }] : [],
      );
      return zipPaintings(works, 'Team_Art.zip');
    },
  }),

  listeners: [
    rosterChanged.listener(
      (held) => held.team.status === TEAM_STATUS.official && prepareCanvases(held),
    ),
    teamWorkCompleted.listener(async ({ team, week }) =>
      tell(await rosterOf(team.id), {
        key: keys.week(team, week),
        title: `${team.name} has finished week ${week}'s painting`,
        message: 'It now hangs in the Team Showcase.',
        link: `${TEAM_PATHS.myTeam}/week/${week}`,
      }),
    ),
  ],

  sweepPromotion: sweepCanvases,
};
