/** SVG markup, in any nesting; later parts are laid over earlier ones. */
export type Art = string | readonly Art[];
export type Point = readonly [x: number, y: number];

export function markup(art: Art): string {
  return typeof art === 'string' ? art : art.map(markup).join('');
}

export function shape(d: string, fill: string): Art {
  return `<path d="${d}" fill="${fill}"/>`;
}

export function line(d: string, colour: string, width: number): Art {
  return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  radius = 3,
): Art {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): Art {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

export function dot(x: number, y: number, radius: number, fill: string): Art {
  return oval(x, y, radius, radius, fill);
}

export function hoop(x: number, y: number, radius: number, colour: string, width: number): Art {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

/** Moves, sizes and turns (in degrees) some art. A negative scale mirrors it left to right. */
export function at(x: number, y: number, art: Art, scale = 1, turn = 0): Art {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale} ${Math.abs(scale)})">${markup(art)}</g>`;
}

export function faint(opacity: number, art: Art): Art {
  return `<g opacity="${opacity}">${markup(art)}</g>`;
}

/** Raises art off the page like a piece of cut paper, with a soft shadow. */
export function lift(art: Art): Art {
  return `<g filter="url(#lift)">${markup(art)}</g>`;
}

export function times(count: number, draw: (index: number) => Art): Art {
  return Array.from({ length: count }, (_, index) => draw(index));
}

/** Repeats art at even turns about the origin. */
export function around(count: number, art: Art): Art {
  return times(count, (index) => at(0, 0, art, 1, (index * 360) / count));
}

/** A pointed leaf that grows upwards from the origin. */
export function leaf(length: number, width: number, fill: string): Art {
  return shape(`M0 0Q${-width} ${-length * 0.5} 0 ${-length}Q${width} ${-length * 0.5} 0 0`, fill);
}
