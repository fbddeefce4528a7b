export { fetchSegments } from './fetch-segments';
export { PaintingReveal } from './painting-reveal';
