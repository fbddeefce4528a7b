import { activitiesDomain } from './activities';
import { artSuppliesDomain } from './art-supplies';
import { contentDomain } from './content';
import { demoDomain } from './demo';
import type { Domain } from './domain';
import { entriesDomain } from './entries';
import { filesDomain } from './files';
import { libraryDomain } from './library';
import { locationsDomain } from './locations';
import { mailDomain } from './mail';
import { notificationsDomain } from './notifications';
import { paintingsDomain } from './paintings';
import { pointsDomain } from './points';
import { promotionsDomain } from './promotions';
import { recipesDomain } from './recipes';
import { registryDomain } from './registry';
import { sessionsDomain } from './sessions';
import { siteDomain } from './site';
import { subscriptionsDomain } from './subscriptions';
import { supportDomain } from './support';
import { tipsDomain } from './tips';
import { usersDomain } from './users';
import { worksDomain } from './works';

/** Listeners run, and banners show, in this order. */
export const domains: readonly Domain[] = [
  promotionsDomain,
  usersDomain,
  sessionsDomain,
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
  recipesDomain,
  tipsDomain,
  libraryDomain,
  supportDomain,
  registryDomain,
  siteDomain,
  demoDomain,
];
