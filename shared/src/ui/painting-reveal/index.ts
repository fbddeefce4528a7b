export { PaintingReveal, type PaintingRevealProps } from './painting-reveal';
