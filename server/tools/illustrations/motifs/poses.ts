import type { Point } from '../shapes';

/** A limb's middle joint and its end. */
export type Limb = readonly [joint: Point, end: Point];

/** Far arm, then near arm, measured from between the shoulders. Figures face right. */
export const ARMS = {
  rest: [
    [
      [48, 66],
      [52, 122],
    ],
    [
      [-48, 66],
      [-46, 122],
    ],
  ],
  wave: [
    [
      [78, 26],
      [98, -38],
    ],
    [
      [-48, 66],
      [-46, 122],
    ],
  ],
  up: [
    [
      [62, -38],
      [66, -104],
    ],
    [
      [-62, -38],
      [-66, -104],
    ],
  ],
  wide: [
    [
      [88, 22],
      [146, 2],
    ],
    [
      [-88, 22],
      [-146, 2],
    ],
  ],
  swing: [
    [
      [50, 64],
      [98, 90],
    ],
    [
      [-62, 58],
      [-74, 114],
    ],
  ],
  dance: [
    [
      [80, -8],
      [92, -72],
    ],
    [
      [-84, 44],
      [-124, 2],
    ],
  ],
  offer: [
    [
      [56, 64],
      [112, 52],
    ],
    [
      [-46, 68],
      [-30, 120],
    ],
  ],
  lap: [
    [
      [46, 66],
      [78, 104],
    ],
    [
      [-38, 72],
      [20, 104],
    ],
  ],
  heart: [
    [
      [48, 66],
      [56, 112],
    ],
    [
      [-44, 76],
      [8, 44],
    ],
  ],
  press: [
    [
      [74, 34],
      [122, -2],
    ],
    [
      [46, 56],
      [118, 26],
    ],
  ],
  wheel: [
    [
      [48, 62],
      [76, 100],
    ],
    [
      [-62, 56],
      [-22, 118],
    ],
  ],
} as const satisfies Record<string, readonly [Limb, Limb]>;

interface Stance {
  /** The height of the hips. */
  hips: number;
  lean: number;
  legs: readonly [Limb, Limb];
}

export const STANCES = {
  stand: {
    hips: 176,
    lean: 0,
    legs: [
      [
        [22, -92],
        [24, -14],
      ],
      [
        [-18, -92],
        [-22, -14],
      ],
    ],
  },
  walk: {
    hips: 170,
    lean: 4,
    legs: [
      [
        [46, -96],
        [64, -14],
      ],
      [
        [-20, -90],
        [-72, -22],
      ],
    ],
  },
  balance: {
    hips: 176,
    lean: -2,
    legs: [
      [
        [78, -132],
        [44, -70],
      ],
      [
        [-10, -92],
        [-10, -14],
      ],
    ],
  },
  lean: {
    hips: 168,
    lean: 14,
    legs: [
      [
        [-4, -88],
        [-30, -14],
      ],
      [
        [-42, -90],
        [-72, -14],
      ],
    ],
  },
  sit: {
    hips: 122,
    lean: 0,
    legs: [
      [
        [88, -118],
        [102, -14],
      ],
      [
        [68, -112],
        [66, -14],
      ],
    ],
  },
  wheelchair: {
    hips: 132,
    lean: 2,
    legs: [
      [
        [92, -130],
        [112, -42],
      ],
      [
        [76, -124],
        [90, -40],
      ],
    ],
  },
  floor: {
    hips: 36,
    lean: 0,
    legs: [
      [
        [88, -34],
        [-24, -12],
      ],
      [
        [-88, -34],
        [18, -10],
      ],
    ],
  },
} as const satisfies Record<string, Stance>;
