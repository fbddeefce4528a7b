import type { Banner } from '@brushwork/contracts/api/sessions';
import { TEAM_FEATURE_NAME, TEAM_PATHS, TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, eq } from 'drizzle-orm';
import { presentCompetition } from '../competitions/phases';
import { currentCompetition } from '../competitions/queries';
import type { SessionFacts } from '../domain';
import type { Visitor } from '../http/visitor';
import { db } from '../platform/database/database';
import { isDisabled, promotionToday } from '../promotions/clock';
import { tagsThatHold } from '../sessions/tags';
import { type OwnTeam, teamIn } from './membership';
import { teamInvites, teams } from './tables';

const banner = (text: string, path: string): Banner[] => [{ key: 'team', text, path }];

async function teamlessFacts(competitionId: number, userId: number): Promise<SessionFacts> {
  const open = await db()
    .select({ type: teamInvites.invite_type })
    .from(teamInvites)
    .innerJoin(teams, eq(teams.id, teamInvites.team_id))
    .where(
      and(
        eq(teamInvites.user_id, userId),
        eq(teamInvites.status, 'U'),
        eq(teams.competition_id, competitionId),
      ),
    );
  const invitations = open.filter(({ type }) => type === 'I').length;
  if (invitations > 0) {
    return {
      counters: { team_invites: invitations },
      banners: banner(`You have a pending ${TEAM_FEATURE_NAME} invitation.`, TEAM_PATHS.join),
    };
  }
  if (open.length > 0) return {};
  return {
    banners: banner(`Visit ${TEAM_FEATURE_NAME} to start or join a team.`, TEAM_PATHS.join),
  };
}

async function leaderFacts(team: OwnTeam): Promise<SessionFacts> {
  const requests = and(
    eq(teamInvites.team_id, team.id),
    eq(teamInvites.status, 'U'),
    eq(teamInvites.invite_type, 'R'),
  );
  const counters = { team_invites: await db().$count(teamInvites, requests) };
  if (team.status !== TEAM_STATUS.pending) return { counters };
  const text = `Team status: Pending. Visit ${TEAM_FEATURE_NAME}.`;
  return { counters, banners: banner(text, TEAM_PATHS.myTeam) };
}

/** `team_invites` counts what waits for the visitor's answer: invitations, or requests to a leader. */
export async function teamFacts({ user, promotion }: Visitor): Promise<SessionFacts> {
  const record = promotion && (await currentCompetition(promotion));
  if (!user || !promotion || !record) return {};
  const competition = presentCompetition(record, promotionToday(promotion));
  const takesPart = user.promotion_id === promotion.id;
  const team = takesPart ? await teamIn(competition.id, user.id) : undefined;
  const canEnrol = takesPart && competition.during_enrollment && !isDisabled(promotion);

  const tags = tagsThatHold({
    TeamCompetition: true,
    TeamEnrollment: competition.during_enrollment,
    TeamCompetitionInProgress: competition.during_competition,
    NeedTeam: canEnrol && !team,
    OnTeam: team !== undefined,
    OnOfficialTeam: team?.status === TEAM_STATUS.official,
  });
  if (!canEnrol || !user.flags.has_seen_tutorial) return { tags };
  if (!team) return { tags, ...(await teamlessFacts(competition.id, user.id)) };
  return { tags, ...(team.is_leader && (await leaderFacts(team))) };
}
