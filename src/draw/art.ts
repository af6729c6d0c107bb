// The pieces' art, measured in radii from a piece's centre. The board and every painter draw from this.
import type { Side } from '../rules/piece.ts';
import { arc, type Point } from './geometry.ts';

/** A radial gradient of light or shade, laid over a piece's own colour. */
export interface Shade {
  /** In radii of the shape that it fills, from that shape's centre. */
  readonly center: Point;
  /** In the same radii. */
  readonly radius: number;
  /** Offsets from 0 to 1, each with a colour written `#rgba`. */
  readonly stops: readonly (readonly [offset: number, color: string])[];
}

/** Soft rings: each swells from nothing to the alpha of `color` and fades again. */
function rings(y: number, color: string, radii: number[]): Shade {
  const clear = `${color.slice(0, 4)}0`;
  const stops = radii.flatMap((radius): Shade['stops'] => [
    [radius - 0.05, clear],
    [radius, color],
    [radius + 0.05, clear],
  ]);
  return { center: [0, y], radius: 1, stops };
}

/** The shading of a turned wooden piece lit from above, lowest layer first. The sides differ in their grooves. */
export function shading(side: Side): Shade[] {
  const grooves = side === 'black' ? [0.66] : [0.26, 0.46, 0.66];
  return [
    {
      center: [-0.3, -0.6],
      radius: 1.3,
      stops: [
        [0, '#fff4'],
        [1, '#fff0'],
      ],
    },
    rings(-0.01, '#fff4', [...grooves, 0.88]),
    rings(-0.07, side === 'black' ? '#000b' : '#0004', grooves),
    {
      center: [0, -0.06],
      radius: 1.06,
      stops: [
        [0.82, '#0000'],
        [0.88, '#0005'],
        [1, '#0009'],
      ],
    },
  ];
}

/** Completes the right half of a symmetrical outline. */
function mirrored(...half: Point[]): Point[] {
  return [...half, ...half.map(([x, y]): Point => [-x, y]).reverse()];
}

/** The outlines that make a king's crown: its body, band and three pearls. */
export const CROWN: readonly (readonly Point[])[] = [
  mirrored([0, -0.47], [0.22, -0.06], [0.52, -0.3], [0.39, 0.19]),
  mirrored([0.38, 0.25], [0.36, 0.39]),
  arc([0, -0.5], 0.1),
  arc([0.52, -0.32], 0.09),
  arc([-0.52, -0.32], 0.09),
];

/** A king's face is plain, so that no groove runs through the crown, and is ringed in the crown's colour. */
export const KING_FACE = { center: [0, -0.05], radius: 0.76, ringWidth: 0.07 } as const;
