import type { BadgeCategory } from '@brushwork/contracts/badges';

export interface Emblem {
  /** The enamel that fills the medal's face, and its ribbon. */
  enamel: string;
  /** Raised metal, as SVG shapes on a grid of 100 by 100 whose centre is 50, 50. */
  relief: string;
  /** Lines cut into the relief, through which the enamel shows. */
  cuts: string;
}

const shape = (path: string): string => `<path d="${path}"/>`;
const disc = (x: number, y: number, r: number): string => `<circle cx="${x}" cy="${y}" r="${r}"/>`;
const line = (path: string, width = 2.4): string =>
  `<path d="${path}" fill="none" stroke-width="${width}"/>`;
const turned = (degrees: number, content: string): string =>
  `<g transform="rotate(${degrees} 50 50)">${content}</g>`;

const BRUSH = shape(
  'M47.6 4Q50 0 52.4 4L55 52H45zM44.5 54h11v13h-11zM44 69h12c5 11 2 21-11 29 3-9-6-16-1-29z',
);

function laurel(side: 1 | -1): string {
  const leaves = [28, 52, 76, 100, 124].map((degrees) =>
    turned(
      degrees,
      shape('M52 88c-3-8-11-11-18-10 3 7 10 11 18 10zM52 89c-7-2-15 1-19 7 8 2 15-1 19-7z'),
    ),
  );
  return `<g transform="translate(${50 - 50 * side}) scale(${side} 1)">${turned(-22, leaves.join(''))}</g>`;
}

export const EMBLEMS: Record<BadgeCategory, Emblem> = {
  // A brush, and the stroke that it has just made.
  days_logged: {
    enamel: '#a8432a',
    relief: `<g transform="translate(6 -9) scale(.92)">${turned(38, BRUSH)}</g>${shape('M22 78c14 8 22-7 36-7 9 0 14 4 25 1-7 10-16 8-24 9-13 2-25 11-37-3z')}`,
    cuts: line('M30 66c3-2 5-5 7-8', 1.6),
  },
  // A hand mirror.
  survey: {
    enamel: '#3f6f8f',
    relief: turned(
      -24,
      `<ellipse cx="50" cy="36" rx="24" ry="29"/>${shape('M45 62h10l-2 8 3 20q-6 8-12 0l3-20z')}`,
    ),
    cuts: turned(
      -24,
      `<ellipse cx="50" cy="36" rx="18" ry="23" fill="none" stroke-width="2.4"/>${line('M41 34l12-13M44 43l15-16M46 70h8')}`,
    ),
  },
  // A quill.
  evaluation: {
    enamel: '#4b4a7c',
    relief:
      shape('M82 10C54 12 32 32 29 66l4 3c30-3 47-26 49-59z') +
      line('M36 60 20 86', 3.6) +
      line('M30 86c8-6 11 3 18-1s10 2 20-2', 2.8),
    cuts: line('M33 65C42 48 54 33 70 22M46 47l25 1M39 57l21 3M55 36l23-2', 1.8),
  },
  // A framed landscape on its hook.
  displayed_art: {
    enamel: '#2f6546',
    relief: shape('M15 29h70v52H15z') + line('M32 29 50 12l18 17', 2.6) + disc(50, 11, 3.6),
    cuts: line('M22 36h56v38H22zM22 68l16-17 12 13 8-8 20 15') + disc(65, 46, 3.6),
  },
  // A parcel.
  sent_gift_points: {
    enamel: '#9a2f4f',
    relief:
      shape('M19 36h62v14H19zM24 52h52v32H24z') +
      line('M50 35C44 14 26 15 29 26c2 7 12 9 21 9 9 0 19-2 21-9 3-11-15-12-21 9z', 4.6),
    cuts: line('M44 37v47M56 37v47'),
  },
  // An open guest book.
  wall_posts_created: {
    enamel: '#22666b',
    relief:
      shape(
        'M48.5 31C38 22 24 22 13 26v46c11-4 25-4 35.5 5zM51.5 31C62 22 76 22 87 26v46c-11-4-25-4-35.5 5z',
      ) + line('M13 78c12-4 26-3 37 5 11-8 25-9 37-5', 2.8),
    cuts: line(
      'M20 37c7-2 15-1 22 3M20 47c7-2 15-1 22 3M20 57c7-2 15-1 22 3M58 40c7-4 15-5 22-3M58 53c3-7 5 2 8-3s4 0 9-3',
      2,
    ),
  },
  // A label on its string.
  wall_posts_tags: {
    enamel: '#96601a',
    relief: turned(
      38,
      shape('M41 20h18l11 14v52H30V34z') + line('M50 22c-12-12-2-20 3-16s2 11-3 16', 2.4),
    ),
    cuts: turned(38, disc(50, 32, 4.2) + line('M40 50h20M40 60h20M40 70h12', 2.8)),
  },
  // Fruit in a bowl.
  recipes_rated: {
    enamel: '#5c6f26',
    relief:
      shape('M14 56h72c-2 14-14 22-28 24l7 7H35l7-7c-14-2-26-10-28-24z') +
      shape(
        'M25 53c-5-10 4-16 6-22 2-11 14-11 16 0 2 6 11 12 6 22zM57 53c1-5 0-9-2-12 3-7 9-6 12-4 10-4 17 6 11 16zM68 33c0-8 6-12 13-11-1 8-6 11-13 11z',
      ) +
      line('M39 24q0-7 4-10', 2.4),
    cuts: line('M26 64c5 5 12 8 19 9', 2),
  },
  // A paper plane.
  tips_shared: {
    enamel: '#2d5aa0',
    relief: shape('M86 18 12 46l24 11 6 24 12-14 17 9z') + line('M30 68c-4 6-9 8-14 7', 2.4),
    cuts: line('M84 20 36 57M84 20 46 62l-4 18M46 62l9 5', 1.9),
  },
  // Two people, one in a beret.
  buddies_added: {
    enamel: '#6f3d78',
    relief:
      disc(35, 39, 12) +
      disc(66, 36, 12) +
      shape(
        'M13 78c0-32 44-32 44 0zM50 57c12-12 37-5 37 21H60c0-9-3-16-10-21zM20 32c-3-9 16-17 26-9 2 2 1 5-1 5z',
      ) +
      line('M31 22l-1-5', 2.6),
    cuts: line('M21 34l26-5', 1.8),
  },
  // A star in a wreath.
  custom: {
    enamel: '#30323f',
    relief: `<g transform="translate(4 2) scale(.92)">${laurel(1)}${laurel(-1)}</g>${shape('m50 22 6.5 15.5L73 39 60.5 50 64 66.5 50 58 36 66.5 39.5 50 27 39l16.5-1.5z')}`,
    cuts: '',
  },
};
