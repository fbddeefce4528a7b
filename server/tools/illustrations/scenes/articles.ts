import { calendar, star } from '../motifs/desk';
import { breeze, flowers, moon, plant, rain, rainbow, seedling, sun } from '../motifs/nature';
import { bench, lighthouse, streetLamp } from '../motifs/outdoors';
import { person, seated } from '../motifs/people';
import type { Scene } from './scene';

export const ARTICLE_SCENES: Record<string, Scene> = {
  'habits-that-fit': [
    'table',
    [calendar, 200, 170, 0.9, -5],
    [seedling, 170, 530, 0.9],
    [seedling, 360, 530, 1.35],
    [plant, 600, 530, 1.5],
  ],
  'hope-with-its-eyes-open': [
    'park',
    [rainbow, 540, 370, 1.3],
    [rain, 130, 90, 0.85],
    [sun, 680, 100, 0.75],
    [person('scarf', 'stand', 'heart'), 240, 560, 1],
    [flowers, 560, 565, 0.85],
  ],
  'attention-for-busy-people': [
    'street',
    [person('beard', 'walk', 'swing'), 130, 520, -0.8],
    [person('bun', 'walk', 'swing'), 670, 520, 0.8],
    [person('curls', 'stand', 'heart'), 400, 570, 1.2],
    [breeze, 600, 100, 0.8],
  ],
  'well-on-shifts': [
    'nightStreet',
    [moon, 130, 110, 1.2],
    [star, 260, 80, 0.4],
    [star, 420, 120, 0.3],
    [streetLamp, 650, 545, 1.1],
    [person('bun', 'walk', 'swing'), 380, 555, 1.05],
  ],
  'movement-for-every-body': [
    'park',
    [sun, 400, 90, 0.7],
    [seated('silver', 'up'), 130, 555, 0.95],
    [person('bun', 'balance', 'dance'), 400, 555, 0.95],
    [person('cropped', 'wheelchair', 'wave'), 660, 555, -1],
  ],
  'when-small-steps-are-not-enough': [
    'nightPark',
    [star, 300, 50, 0.35],
    [star, 700, 40, 0.3],
    [lighthouse, 560, 490, 1.1],
    [bench, 240, 550, 0.85],
    [person('long', 'sit', 'lap'), 170, 560, 0.75],
    [person('beard', 'sit', 'lap'), 270, 560, 0.75],
  ],
};
