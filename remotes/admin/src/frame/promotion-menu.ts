import type { MenuGroups } from './side-menu';

export const PROMOTION_MENU: MenuGroups = {
  'Set-up': [
    { label: 'Overview', path: '' },
    { label: 'Details', path: 'edit' },
    { label: 'Features', path: 'features' },
    { label: 'Theme and logo', path: 'theme' },
    { label: 'Labels', path: 'labels' },
    { label: 'Videos', path: 'participant_video' },
    { label: 'SSO extras', path: 'ssoextra' },
    { label: 'Data retention', path: 'retention' },
  ],
  People: [
    { label: 'Users', path: 'users', also: ['user'] },
    { label: 'Coordinators', path: 'coordinators' },
    { label: 'Locations', path: 'locations/view', also: ['locations'] },
    { label: 'Eligibility', path: 'eligibilities', also: ['eligibility', 'eligibilityfiles'] },
  ],
  Program: [
    { label: 'Activities', path: 'activities' },
    { label: 'Badges', path: 'badges' },
    { label: 'Levels', path: 'levels' },
    { label: 'Point thresholds', path: 'point_thresholds' },
    { label: 'Competitions', path: 'competitions', also: ['competition'] },
    { label: 'Behaviors', path: 'behaviors', also: ['competition-behaviors'] },
  ],
  Content: [
    { label: 'Pages and text', path: 'content', also: ['thrive'] },
    { label: 'Tips', path: 'tips' },
    { label: 'Well-being survey', path: 'emotional_fitness_survey' },
    { label: 'Evaluations', path: 'evaluations-definitions' },
    { label: 'Custom prompts', path: 'custom_prompts' },
  ],
  Art: [
    { label: 'Pictures', path: 'image_library' },
    { label: 'Frames', path: 'frame_library' },
    { label: 'Profile photos', path: 'profile_photo_library' },
  ],
  Mail: [
    { label: 'One-time email', path: 'one_time_email' },
    { label: 'Templates', path: 'email_templates' },
    { label: 'Test email', path: 'test_email' },
  ],
};
