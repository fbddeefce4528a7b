import { activitiesDomain } from './activities';
import { artSuppliesDomain } from './art-supplies';
import { badgesDomain } from './badges';
import { behaviorsDomain } from './behaviors';
import { blocksDomain } from './blocks';
import { competitionsDomain } from './competitions';
import { consentsDomain } from './consents';
import { contentDomain } from './content';
import { demoDomain } from './demo';
import type { Domain } from './domain';
import { entriesDomain } from './entries';
import { evaluationsDomain } from './evaluations';
import { expertsDomain } from './experts';
import { filesDomain } from './files';
import { followsDomain } from './follows';
import { friendsDomain } from './friends';
import { giftsDomain } from './gifts';
import { leaderboardsDomain } from './leaderboards';
import { levelsDomain } from './levels';
import { libraryDomain } from './library';
import { locationsDomain } from './locations';
import { mailDomain } from './mail';
import { messagesDomain } from './messages';
import { mobileAppDomain } from './mobile-app';
import { notificationsDomain } from './notifications';
import { onboardingDomain } from './onboarding';
import { paintingsDomain } from './paintings';
import { passwordsDomain } from './passwords';
import { pointsDomain } from './points';
import { profilesDomain } from './profiles';
import { promotionsDomain } from './promotions';
import { recipesDomain } from './recipes';
import { registrationDomain } from './registration';
import { registryDomain } from './registry';
import { remindersDomain } from './reminders';
import { resultsDomain } from './results';
import { sessionsDomain } from './sessions';
import { siteDomain } from './site';
import { subscriptionsDomain } from './subscriptions';
import { supportDomain } from './support';
import { surveysDomain } from './surveys';
import { teamWorksDomain } from './team-works';
import { teamsDomain } from './teams';
import { tipsDomain } from './tips';
import { usersDomain } from './users';
import { wallDomain } from './wall';
import { welcomeDomain } from './welcome';
import { worksDomain } from './works';

/** Listeners run, and banners show, in this order. */
export const domains: readonly Domain[] = [
  promotionsDomain,
  usersDomain,
  sessionsDomain,
  welcomeDomain,
  registrationDomain,
  passwordsDomain,
  profilesDomain,
  locationsDomain,
  filesDomain,
  contentDomain,
  mailDomain,
  subscriptionsDomain,
  notificationsDomain,
  pointsDomain,
  activitiesDomain,
  entriesDomain,
  artSuppliesDomain,
  paintingsDomain,
  worksDomain,
  badgesDomain,
  leaderboardsDomain,
  levelsDomain,
  resultsDomain,
  surveysDomain,
  evaluationsDomain,
  onboardingDomain,
  blocksDomain,
  friendsDomain,
  messagesDomain,
  competitionsDomain,
  teamsDomain,
  teamWorksDomain,
  behaviorsDomain,
  giftsDomain,
  recipesDomain,
  tipsDomain,
  libraryDomain,
  wallDomain,
  followsDomain,
  expertsDomain,
  supportDomain,
  remindersDomain,
  consentsDomain,
  mobileAppDomain,
  registryDomain,
  siteDomain,
  demoDomain,
];
