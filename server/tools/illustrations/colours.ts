export const INK = '#35303c';
export const PAPER = '#fffaf0';
export const CREAM = '#f3e6cd';
export const GOLD = '#f2b53f';
export const CORAL = '#e06448';
export const ROSE = '#ee9f95';
export const WOOD = '#b97d4b';
export const BARK = '#7b5137';
export const GREEN = '#5d9460';
export const PINE = '#35684c';
export const SKY = '#b5d8df';
export const BLUE = '#4a7fa3';
export const NIGHT = '#323d63';
export const STEEL = '#a9b2b8';

export interface Palette {
  wall: string;
  glow: string;
  ground: string;
  main: string;
  deep: string;
  contrast: string;
}

export const PALETTES = {
  optimism: {
    wall: '#faebc8',
    glow: '#f7d58a',
    ground: '#e2b070',
    main: '#e2763a',
    deep: '#94472a',
    contrast: '#377c82',
  },
  mindfulness: {
    wall: '#e5ece4',
    glow: '#c0d9d5',
    ground: '#97b7b4',
    main: '#3f7689',
    deep: '#27495a',
    contrast: '#e59a55',
  },
  gratitude: {
    wall: '#f9e6da',
    glow: '#f2c5b6',
    ground: '#d9a590',
    main: '#bd4d54',
    deep: '#763142',
    contrast: '#5f8a6a',
  },
  connection: {
    wall: '#efe6e8',
    glow: '#d9cae0',
    ground: '#b8a5c2',
    main: '#735899',
    deep: '#43355f',
    contrast: '#e9a040',
  },
  movement: {
    wall: '#f0f0d8',
    glow: '#d5e1ae',
    ground: '#b0c088',
    main: '#3c8562',
    deep: '#28503f',
    contrast: '#e26d48',
  },
} satisfies Record<string, Palette>;

/** Blends two `#rrggbb` colours; an amount of 1 is all `to`. */
export function mix(from: string, to: string, amount: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string): number => Number.parseInt(colour.slice(start, start + 2), 16);
    return Math.round(read(from) + (read(to) - read(from)) * amount)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

export function darker(colour: string, amount = 0.18): string {
  return mix(colour, '#3a1e1e', amount);
}

export function lighter(colour: string, amount = 0.3): string {
  return mix(colour, PAPER, amount);
}
