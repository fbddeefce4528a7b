import type { BadgeFinish } from '@brushwork/contracts/badges';
import type { Emblem } from './emblems';

const SIZE = 320;
const CENTRE = { x: 160, y: 140 };

interface Material {
  light: string;
  middle: string;
  dark: string;
  /** How many lobes its edge has. The metals differ in shape too, not only in colour. */
  lobes: number;
}

const MATERIALS: Record<BadgeFinish, Material> = {
  bronze: { light: '#f6cfa6', middle: '#c4834e', dark: '#74421f', lobes: 0 },
  silver: { light: '#ffffff', middle: '#c5cad1', dark: '#727a86', lobes: 12 },
  gold: { light: '#fff3bd', middle: '#e2b347', dark: '#93661a', lobes: 28 },
  locked: { light: '#fffdf8', middle: '#ece5d8', dark: '#c2b7a4', lobes: 0 },
};
const PLASTER = '#d8cebc';

function around(count: number, draw: (cos: number, sin: number, angle: number) => string): string {
  return Array.from({ length: count }, (_, step) => {
    const angle = (2 * Math.PI * step) / count;
    return draw(Math.cos(angle), Math.sin(angle), angle);
  }).join(' ');
}

function edge(lobes: number): string {
  const points = around(336, (cos, sin, angle) => {
    const radius = lobes ? 120 + 7 * Math.abs(Math.cos((angle * lobes) / 2)) : 123;
    return `${(radius * cos).toFixed(2)},${(radius * sin).toFixed(2)}`;
  });
  return `<polygon points="${points}" fill="url(#metal)"/>`;
}

function ribbon(colour: string, side: 1 | -1): string {
  return `<g transform="scale(${side} 1) rotate(-21)">
    <path d="M-29 60h58v116l-29-19-29 19z" fill="${colour}"/>
    <path d="M-19 60v109.5M19 60v109.5" stroke="#fffdf9" stroke-opacity=".75" stroke-width="4"/>
  </g>`;
}

function definitions({ light, middle, dark }: Material, { relief, cuts }: Emblem): string {
  const stops = (...colours: string[]): string =>
    colours
      .map((colour, at) => `<stop offset="${at / (colours.length - 1)}" stop-color="${colour}"/>`)
      .join('');
  const shadow = (id: string, drop: number, blur: number): string =>
    `<filter id="${id}" x="-20%" y="-20%" width="140%" height="140%">
      <feDropShadow dx="${drop / 3}" dy="${drop}" stdDeviation="${blur}" flood-color="#28190a" flood-opacity=".38"/>
    </filter>`;
  return `<defs>
    <linearGradient id="metal" x2="1" y2="1">${stops(light, light, middle, dark, middle)}</linearGradient>
    <linearGradient id="bevel" x2="1" y2="1">${stops(dark, dark, middle, light, light)}</linearGradient>
    <linearGradient id="relief" x2=".7" y2="1">${stops(light, light, light, middle)}</linearGradient>
    <radialGradient id="glaze" cx=".34" cy=".26" r=".85">
      <stop stop-color="#fff" stop-opacity=".26"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/>
      <stop offset=".5" stop-opacity="0"/><stop offset="1" stop-opacity=".22"/>
    </radialGradient>
    ${shadow('hung', 4, 4)}${shadow('raised', 1.3, 0.7)}
    <mask id="emblem" stroke-width="0" stroke-linecap="round" stroke-linejoin="round">
      <g fill="#fff" stroke="#fff">${relief}</g><g stroke="#000">${cuts}</g>
    </mask>
  </defs>`;
}

/** An enamelled medal on its ribbon, as SVG. The locked one is the same medal in bare plaster. */
export function drawMedal(emblem: Emblem, finish: BadgeFinish): string {
  const material = MATERIALS[finish];
  const enamel = finish === 'locked' ? PLASTER : emblem.enamel;
  const beads = around(48, (cos, sin) => `<circle cx="${110 * cos}" cy="${110 * sin}" r="3"/>`);
  const rays = around(72, (cos, sin) => `M${22 * cos} ${22 * sin}L${96 * cos} ${96 * sin}`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}" width="${SIZE}" height="${SIZE}">
    ${definitions(material, emblem)}
    <g transform="translate(${CENTRE.x} ${CENTRE.y})">
      ${ribbon(enamel, 1)}${ribbon(enamel, -1)}
      <g filter="url(#hung)">${edge(material.lobes)}</g>
      <g fill="url(#metal)" filter="url(#raised)">${beads}</g>
      <circle r="102" fill="url(#bevel)"/>
      <circle r="96" fill="${enamel}"/>
      <path d="${rays}" stroke="#fff" stroke-opacity=".07" stroke-width="1.5"/>
      <circle r="96" fill="url(#glaze)"/>
      <g transform="scale(1.55) translate(-50 -50)" filter="url(#raised)">
        <rect width="100" height="100" fill="url(#relief)" mask="url(#emblem)"/>
      </g>
    </g>
  </svg>`;
}
