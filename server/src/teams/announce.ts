import { push, rooms } from '../platform/realtime';

export function announceTeam(teamId: number, userIds: readonly number[]): void {
  for (const id of userIds) push(rooms.user(id), 'team.changed', { team_id: teamId });
}

/** For a change that also touches these people's tags, counters or banners. */
export function announceStanding(teamId: number, userIds: readonly number[]): void {
  announceTeam(teamId, userIds);
  for (const id of userIds) push(rooms.user(id), 'session.changed', {});
}
