import { activitiesDomain } from './activities';
import { artEditingDomain } from './art-editing';
import { artSuppliesDomain } from './art-supplies';
import { auditDomain } from './audit';
import { badgesDomain } from './badges';
import { behaviorsDomain } from './behaviors';
import { blocksDomain } from './blocks';
import { competitionsDomain } from './competitions';
import { consentsDomain } from './consents';
import { contentDomain } from './content';
import { contentEditingDomain } from './content-editing';
import { dashboardDomain } from './dashboard';
import { demoDomain } from './demo';
import { devicesDomain } from './devices';
import type { Domain } from './domain';
import { eligibilityDomain } from './eligibility';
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
import { locationEditingDomain } from './location-editing';
import { locationsDomain } from './locations';
import { mailDomain } from './mail';
import { mailingsDomain } from './mailings';
import { messagesDomain } from './messages';
import { mobileAppDomain } from './mobile-app';
import { notificationsDomain } from './notifications';
import { onboardingDomain } from './onboarding';
import { operationsDomain } from './operations';
import { organizationsDomain } from './organizations';
import { paintingsDomain } from './paintings';
import { passwordsDomain } from './passwords';
import { pointsDomain } from './points';
import { privacyDomain } from './privacy';
import { profilesDomain } from './profiles';
import { programEditingDomain } from './program-editing';
import { promotionSetupDomain } from './promotion-setup';
import { promotionsDomain } from './promotions';
import { questionnaireEditingDomain } from './questionnaire-editing';
import { recipesDomain } from './recipes';
import { registrationDomain } from './registration';
import { registryDomain } from './registry';
import { remindersDomain } from './reminders';
import { reportsDomain } from './reports';
import { resultsDomain } from './results';
import { secondFactorDomain } from './second-factor';
import { sessionLinksDomain } from './session-links';
import { sessionsDomain } from './sessions';
import { siteDomain } from './site';
import { ssoDomain } from './sso';
import { statsDomain } from './stats';
import { subscriptionsDomain } from './subscriptions';
import { supportDomain } from './support';
import { surveysDomain } from './surveys';
import { teamManagementDomain } from './team-management';
import { teamWorksDomain } from './team-works';
import { teamsDomain } from './teams';
import { thresholdsDomain } from './thresholds';
import { tipsDomain } from './tips';
import { userAdminDomain } from './user-admin';
import { usersDomain } from './users';
import { videosDomain } from './videos';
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
  organizationsDomain,
  promotionSetupDomain,
  videosDomain,
  userAdminDomain,
  sessionLinksDomain,
  auditDomain,
  privacyDomain,
  contentEditingDomain,
  questionnaireEditingDomain,
  programEditingDomain,
  artEditingDomain,
  eligibilityDomain,
  locationEditingDomain,
  reportsDomain,
  statsDomain,
  mailingsDomain,
  dashboardDomain,
  teamManagementDomain,
  ssoDomain,
  secondFactorDomain,
  thresholdsDomain,
  devicesDomain,
  operationsDomain,
  registryDomain,
  siteDomain,
  demoDomain,
];
