/** A square detail of a library picture. Its centre and side are fractions of the picture's side. */
export interface StarterProfileImage {
  name: string;
  picture: string;
  x: number;
  y: number;
  side: number;
}

export const STARTER_PROFILE_IMAGES: readonly StarterProfileImage[] = [
  { name: 'Sunflower', picture: 'sunflowers', x: 0.435, y: 0.385, side: 0.42 },
  { name: 'Balloon', picture: 'dawn-balloons', x: 0.54, y: 0.39, side: 0.62 },
  { name: 'Moon', picture: 'harvest-moon', x: 0.53, y: 0.36, side: 0.52 },
  { name: 'Poppy', picture: 'poppy-field', x: 0.585, y: 0.72, side: 0.32 },
  { name: 'Wave', picture: 'curling-wave', x: 0.41, y: 0.5, side: 0.8 },
  { name: 'Giraffes', picture: 'acacia-sunset', x: 0.68, y: 0.66, side: 0.42 },
  { name: 'Water lily', picture: 'water-lilies', x: 0.445, y: 0.75, side: 0.46 },
  { name: 'Sailboat', picture: 'evening-sail', x: 0.62, y: 0.55, side: 0.68 },
  { name: 'Deer', picture: 'birch-walk', x: 0.53, y: 0.66, side: 0.27 },
  { name: 'Lighthouse', picture: 'lighthouse-point', x: 0.65, y: 0.39, side: 0.5 },
  { name: 'Windmill', picture: 'tulip-mill', x: 0.38, y: 0.35, side: 0.54 },
  { name: 'Cactus', picture: 'red-mesas', x: 0.79, y: 0.7, side: 0.4 },
];
