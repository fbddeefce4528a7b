import { installContent, type StarterContent } from '../install-content';
import { OPT_IN, PRIVACY, TERMS } from './legal';

const NOT_FOUND: readonly StarterContent[] = [
  {
    key: 'lighthouse',
    title: 'A little off course',
    summary: 'There is no page at this address, but the way back is well lit.',
    image: 'pictures/lighthouse-point',
  },
  {
    key: 'balloons',
    title: 'This page has drifted off',
    summary: 'It may have moved, or the address may have a slip in it.',
    image: 'pictures/dawn-balloons',
  },
  {
    key: 'birches',
    title: 'You have wandered off the path',
    summary: 'It is pleasant out here, though there is no page at this address.',
    image: 'pictures/birch-walk',
  },
];

const MOBILE_OVERLAY: readonly StarterContent[] = [
  {
    key: 'mobile_overlay',
    title: 'Take {{program_name}} with you',
    content:
      '<p>Get the app for your phone, and log in with the account that you use here. Everything works in your phone’s browser too.</p>',
  },
];

export async function installShellText(): Promise<void> {
  await installContent('privacy', PRIVACY);
  await installContent('terms', TERMS);
  await installContent('opt_in_participation', OPT_IN);
  await installContent('404', NOT_FOUND);
  await installContent('mobile_overlay', MOBILE_OVERLAY);
}
