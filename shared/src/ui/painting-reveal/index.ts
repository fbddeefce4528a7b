export { fetchSegments } from './fetch-segments';
export { PaintingReveal, type PaintingRevealProps } from './painting-reveal';
