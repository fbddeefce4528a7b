import { activities, userActivities } from '../activities/tables';
import { auditEntries } from '../audit/tables';
import { badgeAwards, badges, deedCounts, deeds } from '../badges/tables';
import { behaviors, behaviorTicks } from '../behaviors/tables';
import { blocks } from '../blocks/tables';
import { participationConsents } from '../consents/tables';
import { eligibilities } from '../eligibility/tables';
import { entryActivities, entryNotes } from '../entries/tables';
import { evaluations } from '../evaluations/tables';
import { files } from '../files/tables';
import { follows } from '../follows/tables';
import { friendships } from '../friends/tables';
import { gifts } from '../gifts/tables';
import { standings } from '../leaderboards/tables';
import { mailMessages } from '../mail/tables';
import { conversationMembers, conversations, messages } from '../messages/tables';
import { notifications } from '../notifications/tables';
import { onboardingSteps } from '../onboarding/tables';
import { pointEntries, scores } from '../points/tables';
import { recipeMarks, recipeRatings, recipes } from '../recipes/tables';
import { reminderClaims } from '../reminders/tables';
import { sessionLinks } from '../session-links/tables';
import { sessions } from '../sessions/tables';
import { subscriptions } from '../subscriptions/tables';
import { supportRequests } from '../support/tables';
import { surveyResponses } from '../surveys/tables';
import { teamInvites, teamMembers, teams } from '../teams/tables';
import { tipMarks } from '../tips/tables';
import { accountTokens, superCoordinatorPromotions, users } from '../users/tables';
import { postLikes, posts, postTags } from '../wall/tables';
import { workBonuses, works } from '../works/tables';
import { evaluationAnswersOf, surveyAnswersOf } from './answers';
import { inDownload, leftOut, type PersonalData } from './personal-data';

const OTHERS_CHOICE = "Another person's private choice.";
const SECRET = 'A secret that opens the account, and expires.';
const DERIVED = 'Worked out from the other files.';

const REPORTERS = ['flagged_by', 'reported_by'];
const STAFF_NAMED = ['actor_id', 'acting_as_id', 'about_user_id'];

/** The participant's side of the product. Other domains list their own in `personalData`. */
export const participantData: PersonalData[] = [
  inDownload('account', users.id),
  inDownload('assigned_promotions', superCoordinatorPromotions.user_id),
  inDownload('eligibility', eligibilities.user_id),
  inDownload('consents', participationConsents.user_id),
  inDownload('sessions', sessions.user_id, {
    without: ['impersonator_id', 'impersonator_session_id'],
  }),
  inDownload('mail_preferences', subscriptions.user_id),
  // A message's body may hold a link that still opens the account.
  inDownload('mail', mailMessages.user_id, { without: ['text', 'html', 'headers', 'last_error'] }),
  inDownload('notifications', notifications.user_id),
  inDownload('support_requests', supportRequests.user_id),
  inDownload('onboarding', onboardingSteps.user_id),
  inDownload('uploads', files.owner_id),

  inDownload('activity_list', userActivities.user_id, {
    naming: [userActivities.activity_id, activities.id, activities.name],
  }),
  inDownload('logs', entryActivities.user_id, {
    naming: [entryActivities.activity_id, activities.id, activities.name],
  }),
  inDownload('notes', entryNotes.user_id),
  inDownload('behaviors', behaviorTicks.user_id, {
    naming: [behaviorTicks.behavior_id, behaviors.id, behaviors.name],
  }),
  inDownload('points', pointEntries.user_id),
  inDownload('totals', scores.user_id),
  inDownload('works', works.user_id, { without: REPORTERS }),
  inDownload('bonuses', workBonuses.owned_by_id),
  inDownload('gifts_given', gifts.giver_id),
  inDownload('badges', badgeAwards.user_id, {
    naming: [badgeAwards.badge_id, badges.id, badges.name],
  }),
  inDownload('badge_progress', deeds.user_id),
  inDownload('survey_answers', surveyResponses.user_id, surveyAnswersOf),
  inDownload('evaluations', evaluations.user_id, evaluationAnswersOf),

  inDownload('posts_and_comments', posts.user_id, { without: [...REPORTERS, 'content_html'] }),
  inDownload('likes', postLikes.user_id),
  inDownload('tagged_in', postTags.user_id),
  inDownload('posts_reported', posts.flagged_by, { only: ['id'] }),
  inDownload('works_reported', works.flagged_by, { only: ['id'] }),
  inDownload('conversations', conversationMembers.user_id),
  inDownload('conversations_started', conversations.creator_id, { only: ['id', 'type'] }),
  inDownload('messages_sent', messages.user_id),
  // Declining is silent, so a request does not say what became of it.
  inDownload('friend_requests_sent', friendships.friender_id, {
    without: ['status', 'updated_at'],
  }),
  inDownload('friend_requests_received', friendships.friendee_id),
  inDownload('following', follows.user_id),
  inDownload('blocked', blocks.blocker_id),
  inDownload('teams', teamMembers.user_id, { naming: [teamMembers.team_id, teams.id, teams.name] }),
  inDownload('team_invitations', teamInvites.user_id),

  inDownload('recipe_ratings', recipeRatings.user_id, {
    naming: [recipeRatings.recipe_id, recipes.id, recipes.title],
  }),
  inDownload('recipes_seen', recipeMarks.user_id, {
    naming: [recipeMarks.item_id, recipes.id, recipes.title],
  }),
  inDownload('tips_seen', tipMarks.user_id),

  inDownload('staff_actions_by_me', auditEntries.actor_id, { without: STAFF_NAMED }),
  inDownload('staff_actions_about_me', auditEntries.about_user_id, { without: STAFF_NAMED }),
  inDownload('staff_actions_as_me', auditEntries.acting_as_id, { without: STAFF_NAMED }),

  leftOut(blocks.blocked_id, OTHERS_CHOICE),
  leftOut(follows.followee_id, OTHERS_CHOICE),
  leftOut(accountTokens.user_id, SECRET),
  leftOut(sessionLinks.user_id, SECRET),
  leftOut(sessions.impersonator_id, 'The same as what staff_actions_by_me lists.'),
  leftOut(standings.user_id, DERIVED),
  leftOut(deedCounts.user_id, DERIVED),
  leftOut(reminderClaims.user_id, 'The same as what mail lists.'),
];
