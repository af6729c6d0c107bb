import type { Vector } from '../model/space.ts';
import type { Painter } from './painter.ts';

const ART = {
  fighter: 'M0-24 7-6 21 10 21 17 7 12 5 17-5 17-7 12-21 17-21 10-7-6Z',
  fins: 'M-23-8-18 12-25 18ZM23-8 18 12 25 18Z',
  cockpit: 'M0-13 3.5-2 0 3-3.5-2Z',
  jet: 'M-5 18 0 40 5 18Z',
  raider: 'M0 20 8 4 19 12 20-14 8-7 0-15-8-7-20-14-19 12-8 4Z',
  cracks: 'M-13 9-5 4-6-2M11 8 5 2 8-2',
  rock: 'M-10-2-7-8 1-10 8-6 10 1 6 8-1 10-8 6Z',
  craters: 'M-5-3a2 2 0 1 0 0-.1ZM1 3a2.5 2.5 0 1 0 0-.1Z',
  sight: 'M-27-17v-10h10M17-27h10v10M27 17v10h-10M-17 27h-10v-10',
  crate: 'M-30-12h60v24h-60Z',
  bolt: 'M-2-8h4v16h-4Z',
  rail: 'M-1-22h2v44h-2Z',
  torpedo: 'M-6 0a6 6 0 1 0 0-.1Z',
};

const COLORS = {
  player: { full: '#8fd3ff', damaged: '#7c8ea0', upgraded: '#ffe08a' },
  enemy: { full: '#ff6b6b', damaged: '#a35d68' },
  asteroid: { still: '#667085', drifting: '#94806a' },
  shot: { player: '#b8f5ff', enemy: '#ff9d80' },
  shield: { basic: '#8fd3ff33', heat: '#ff9d4d99', blast: '#c79bff99' },
  advice: { shoot: '#7dffa8', avoid: '#ffc266' },
  dark: '#12151f',
};

/** Draws entities on a canvas, in the field's own units. */
export function canvasPainter(context: CanvasRenderingContext2D): Painter {
  const at = ({ x, y }: Vector, draw: () => void) => {
    context.save();
    context.translate(x, y);
    context.lineWidth = 2;
    draw();
    context.restore();
  };
  const fill = (art: keyof typeof ART, color: string) => {
    context.fillStyle = color;
    context.fill(new Path2D(ART[art]));
  };
  const stroke = (art: keyof typeof ART, color: string) => {
    context.strokeStyle = color;
    context.stroke(new Path2D(ART[art]));
  };
  const ring = (radius: number, color: string, dashes: number[] = []) => {
    context.strokeStyle = color;
    context.setLineDash(dashes);
    context.beginPath();
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    context.stroke();
  };

  return {
    asteroid: ({ position, radius, motion }) =>
      at(position, () => {
        context.rotate(position.y / 50);
        context.scale(radius / 10, radius / 10);
        fill('rock', COLORS.asteroid[motion]);
        fill('craters', '#0003');
      }),

    crate: ({ position, cargo }) =>
      at(position, () => {
        fill('crate', COLORS.advice.shoot);
        Object.assign(context, { font: '700 12px system-ui', textAlign: 'center', fillStyle: COLORS.dark });
        context.fillText(cargo, 0, 4, 56);
      }),

    shot: ({ position, kind, firedBy }) => at(position, () => fill(kind, COLORS.shot[firedBy])),

    enemy: ({ position, state }) =>
      at(position, () => {
        fill('raider', COLORS.enemy[state]);
        fill('cockpit', COLORS.dark);
        if (state === 'damaged') stroke('cracks', COLORS.dark);
      }),

    player({ position, state, lean, isJetOn, shield, target, contacts }) {
      for (const { asteroid, advice } of contacts) {
        at(asteroid.position, () => ring(asteroid.radius + 7, COLORS.advice[advice], advice === 'avoid' ? [5, 5] : []));
      }
      if (target) at(target, () => stroke('sight', COLORS.advice.shoot));
      at(position, () => {
        for (const [index, layer] of shield.layers.entries()) ring(31 + 4 * index, COLORS.shield[layer]);
        context.rotate(lean * 0.3);
        context.scale(1 - Math.abs(lean) * 0.25, 1);
        if (isJetOn) fill('jet', '#ff9d4d');
        if (state === 'upgraded') fill('fins', '#fff');
        fill('fighter', COLORS.player[state]);
        fill('cockpit', COLORS.dark);
        if (state === 'damaged') stroke('cracks', COLORS.dark);
      });
    },
  };
}
