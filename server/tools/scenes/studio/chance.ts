import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';

/** Seeded randomness: the same seed always paints the same picture. */
export class Chance {
  /** Smooth noise between -1 and 1. */
  readonly noise: NoiseFunction2D;
  private state = 0;

  constructor(seed: string) {
    for (const letter of seed) this.state = (Math.imul(this.state, 31) + letter.charCodeAt(0)) | 0;
    this.noise = createNoise2D(() => this.next());
  }

  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Within `reach` of zero, and usually near it. */
  spread(reach: number): number {
    return (this.next() - this.next()) * reach;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[Math.floor(this.next() * choices.length)];
    if (choice === undefined) throw new Error('There is nothing to pick from.');
    return choice;
  }

  /** Noise with finer layers on top, roughly between -1 and 1. */
  fractal(x: number, y: number, octaves = 3): number {
    let sum = 0;
    for (let octave = 0, zoom = 1; octave < octaves; octave++, zoom *= 2) {
      sum += this.noise(x * zoom + octave * 17, y * zoom) / zoom;
    }
    return sum * 0.65;
  }
}
