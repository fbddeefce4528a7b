import type { Ramp } from '../scenes/studio/colour';

/** One band of a moulding. Bands are listed from the outer edge inwards. */
export interface Band {
  /** In pixels; a moulding's bands add up to 96. */
  width: number;
  /** The cross-section: heights in pixels at even steps across the band. */
  profile: readonly number[];
  finish: Finish;
}

export interface Finish {
  ramp: Ramp;
  /** How strongly the grain shows, and how strongly ridges catch the light. */
  grain: number;
  shine: number;
  /** A mat is cut from one sheet, so it has no mitre joints. */
  seamless?: boolean;
}

const OAK: Finish = { ramp: '#4e3016 #96662f #c79a5b #e2bf86 #f6e2b8', grain: 0.2, shine: 0.08 };
const WALNUT: Finish = { ramp: '#150b07 #361e12 #5b3721 #835636 #c2966c', grain: 0.22, shine: 0.2 };
const GOLD: Finish = { ramp: '#3c240a #87591a #c4963a #e9c96c #fff5c8', grain: 0.07, shine: 0.34 };
const BLACK: Finish = { ramp: '#050506 #111113 #202023 #3a3a3f #85858c', grain: 0.04, shine: 0.25 };
const WHITE: Finish = { ramp: '#9c978e #d3cfc7 #f1eee8 #fcfbf8 #ffffff', grain: 0.02, shine: 0.1 };
const MAT: Finish = {
  ramp: '#a59b88 #d6cdba #f0e9d9 #faf6ec #ffffff',
  grain: 0,
  shine: 0,
  seamless: true,
};
const SILVER: Finish = { ramp: '#2f3238 #70747c #aeb1b5 #dadbdb #ffffff', grain: 0.08, shine: 0.3 };

export const MOULDINGS: Readonly<Record<string, readonly Band[]>> = {
  oak: [
    { width: 10, profile: [20, 26, 28], finish: OAK },
    { width: 58, profile: [28, 30, 30, 28], finish: OAK },
    { width: 18, profile: [28, 20, 14], finish: OAK },
    { width: 10, profile: [14, 14, 8], finish: OAK },
  ],
  walnut: [
    { width: 30, profile: [20, 32, 35, 33, 26], finish: WALNUT },
    { width: 52, profile: [26, 16, 11, 10], finish: WALNUT },
    { width: 14, profile: [10, 15, 14, 7], finish: GOLD },
  ],
  gilt: [
    { width: 10, profile: [22, 28, 27], finish: GOLD },
    { width: 22, profile: [27, 37, 39, 36, 28], finish: GOLD },
    { width: 36, profile: [28, 17, 12, 12], finish: GOLD },
    { width: 14, profile: [12, 18, 18, 10], finish: GOLD },
    { width: 14, profile: [10, 10, 9, 3], finish: GOLD },
  ],
  'gallery-black': [
    { width: 8, profile: [22, 28, 30], finish: BLACK },
    { width: 64, profile: [30, 31, 30], finish: BLACK },
    { width: 16, profile: [30, 22, 14], finish: BLACK },
    { width: 8, profile: [14, 14, 11], finish: SILVER },
  ],
  'white-mat': [
    { width: 6, profile: [14, 20, 22], finish: WHITE },
    { width: 24, profile: [22, 22], finish: WHITE },
    { width: 5, profile: [22, 14], finish: WHITE },
    { width: 54, profile: [6, 6], finish: MAT },
    { width: 7, profile: [6, 0], finish: MAT },
  ],
  silver: [
    { width: 18, profile: [22, 30, 31, 26], finish: SILVER },
    { width: 62, profile: [26, 27, 21, 13, 11], finish: SILVER },
    { width: 16, profile: [11, 16, 15, 8], finish: SILVER },
  ],
};
