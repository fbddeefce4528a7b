import { usePromotion } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';

const INK = '#26211c';

/** Dab, a drop of paint in a beret. A promotion can hide it. */
export function Mascot({ size }: { size: number }): ReactElement | null {
  if (usePromotion().flags.is_mascot_hidden) return null;
  return (
    <svg viewBox="0 0 96 96" width={size} height={size} aria-hidden="true" data-testid="mascot">
      <ellipse cx="45" cy="89" rx="29" ry="3.5" fill={INK} opacity=".1" />
      <path d="m72 74 12-38" stroke="#8a5a36" strokeWidth="3.5" strokeLinecap="round" />
      <path d="M81 35c-3-7 3-11 9-17 2 8 3 16-3 19z" fill="#3f7f86" />
      <path
        d="M44 22c14 0 21 13 24 27 1 6 3 9 8 9 5 1 4 8-3 10 0 14-12 20-29 20S14 81 14 66c0-19 10-44 30-44z"
        fill="#efb54a"
      />
      <path
        d="M22 68c1 7 6 11 13 13"
        fill="none"
        stroke="#f9dc9c"
        strokeWidth="3.5"
        strokeLinecap="round"
      />
      <path
        d="M17 33c-3-10 12-20 28-20 13 0 22 6 20 12-2 5-12 5-22 7s-23 8-26 1z"
        fill="var(--accent-fill)"
      />
      <path d="m41 14-1-6" stroke="var(--accent-fill)" strokeWidth="4" strokeLinecap="round" />
      <g fill="#e4805a" opacity=".6">
        <ellipse cx="28" cy="59" rx="4.5" ry="3" />
        <ellipse cx="59" cy="57" rx="4.5" ry="3" />
      </g>
      <g fill={INK}>
        <ellipse cx="34" cy="51" rx="2.6" ry="3.4" />
        <ellipse cx="52" cy="50" rx="2.6" ry="3.4" />
      </g>
      <path d="M38 60q6 6 11 0" fill="none" stroke={INK} strokeWidth="2.4" strokeLinecap="round" />
    </svg>
  );
}
