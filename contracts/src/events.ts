import type { NotificationContent } from './notifications';
import type { PostHint } from './wall';

/**
 * Hints that the server pushes over the socket, and that the shell forwards to the bus. They carry
 * ids, not records: a listener refetches what it shows.
 */
export interface ServerEvents {
  /** The user, promotion, tags, counters or banners changed. */
  'session.changed': Record<string, never>;
  /** This session was signed out or revoked. */
  'session.ended': Record<string, never>;
  'points.changed': { total_points: number };
  'entry.changed': { date: string };
  'activity.changed': { activity_id: number };
  'work.changed': { work_id: number };
  /** How far the painter is with a work, from 0 to 1. */
  'work.progress': { work_id: number; fraction: number };
  'post.created': PostHint;
  /** A post or comment was edited, liked, reported, restored or deleted, or lost a tag. */
  'post.changed': PostHint;
  /** The user's friends or requests changed. */
  'friendships.changed': Record<string, never>;
  /** A block between the user and someone else began or ended. */
  'blocks.changed': Record<string, never>;
  /** It has new messages, or its name, its members or the user's place in it changed. */
  'conversation.changed': { conversation_id: number };
  /** A team's roster, invitations, scores or painting changed. It goes to those concerned. */
  'team.changed': { team_id: number };
  /** A build was deployed, rolled back or switched off. */
  'registry.changed': { name: string };
  /** It carries its few words, so that one sent to a whole promotion causes no rush of requests. */
  'notification.received': NotificationContent;
  /** The user's notifications were added to, marked or withdrawn. */
  'notifications.changed': Record<string, never>;
}

/** Events that start and stay in the browser. */
export interface BrowserEvents {
  /** The socket is connected after a gap in which hints may have been missed. */
  'connection.restored': Record<string, never>;
  'session.started': { user_id: number };
  /** Asks the shell to show a notification. It is not stored, and lasts as long as the tab. */
  'notification.published': NotificationContent;
  /** Midnight has passed in the visitor's zone, and the session already has the new date. */
  'day.changed': { date: string };
  'trivia.answered': { activity_id: number };
}

export interface BusEvents extends ServerEvents, BrowserEvents {}

export const SOCKET_PATH = '/socket.io';

/** The socket has a single message, which wraps any server event. */
export interface SocketMessages {
  event: <Name extends keyof ServerEvents>(name: Name, payload: ServerEvents[Name]) => void;
}
