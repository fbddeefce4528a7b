import { releasedTo } from '../tips/schedule';
import type { Viewer } from '../users/member';

export interface ContentCategory {
  /** Whether its items can be read without signing in. */
  isPublic: boolean;
  /** Whether it is public only from launch until the promotion closes. Default: false. */
  needsLaunch?: boolean;
  /** Leaves out the items whose time has not come. Default: all are shown. */
  released?: <Item>(items: readonly Item[], viewer: Viewer) => Item[];
}

/** The categories that `GET …/custom_content` serves. */
export const CONTENT_CATEGORIES = new Map<string, ContentCategory>([
  ['welcome', { isPublic: true, needsLaunch: true }],
  ['countdown', { isPublic: true }],
  ['registration', { isPublic: true, needsLaunch: true }],
  ['activity_categories', { isPublic: false }],
  ['tips', { isPublic: true, needsLaunch: true, released: releasedTo }],
  ['logging', { isPublic: false }],
  ['unavailable_how_it_works', { isPublic: false }],
  ['popup_tooltips', { isPublic: false }],
  ['learn', { isPublic: false }],
  ['resources', { isPublic: false }],
  ['privacy', { isPublic: true }],
  ['terms', { isPublic: true }],
  ['opt_in_participation', { isPublic: true }],
  ['404', { isPublic: true }],
  ['mobile_overlay', { isPublic: true }],
  ['faqs', { isPublic: true }],
  ['instruction_pages', { isPublic: true }],
]);
