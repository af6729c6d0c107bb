import { shading } from '../draw/art.ts';
import { YELLOW } from '../draw/theme.ts';
import { boardThemes } from '../draw/themes.ts';
import type { Side } from '../rules/piece.ts';

/** Each colour is the page's `--checkers-NAME` if it sets one, and the theme's if not. */
const themes = Object.entries(boardThemes).map(([name, theme]) => {
  const colors = Object.entries(theme).map(([role, color]) => `--_${role}:var(--checkers-${role},${color})`);
  return `.${name}{${colors.join(';')}}`;
});

/** The art as gradients: it is sharp at any size, and unlike an image no Content-Security-Policy can block it. */
function gradients(side: Side): string {
  const layers = shading(side).map(({ centre: [x, y], radius, stops }) => {
    const colors = stops.map(([offset, color]) => `${color} ${offset * 100}%`);
    return `radial-gradient(${radius * 50}% ${radius * 50}% at ${50 + x * 50}% ${50 + y * 50}%,${colors})`;
  });
  return layers.reverse().join();
}

const css = `${themes.join('')}
:host { display: block; position: relative; width: 400px; max-width: 100%; height: fit-content; aspect-ratio: 1; contain: size layout; }
:host([hidden]) { display: none; }
.board, svg, .rows { position: absolute; inset: 0; width: 100%; height: 100%; }
.board {
--_hint: var(--checkers-hint, #0b5d50); --_square: calc(100% / var(--_size));
background: var(--_light); direction: ltr; outline: none; border-radius: inherit; forced-color-adjust: none;
print-color-adjust: exact; user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: #0000; touch-action: manipulation;
}
svg, .rows, .hint, [part=captured] { pointer-events: none; }
.dark { stroke: var(--_dark); stroke-dasharray: 1; shape-rendering: crispEdges; }
text { fill: var(--checkers-coordinate, #000c); font-family: system-ui, sans-serif; font-weight: 600; }
.piece, .hint, .probe { position: absolute; }
.piece {
width: calc(var(--_square) * .8); height: calc(var(--_square) * .8); margin: calc(var(--_square) * -.4); border-radius: 50%;
color: var(--_crown); background: ${gradients('white')} var(--_body); box-shadow: 0 calc(12px / var(--_size)) calc(20px / var(--_size)) #0007;
}
.black, .near-black { --_body: var(--_black); }
.white, .near-white { --_body: var(--_white); }
.red, .near-red { --_body: var(--_red); }
.black { background-image: ${gradients('black')}; }
.white { color: var(--_black); }
polygon { fill: currentColor; }
circle { fill: none; stroke: currentColor; }
.king circle { fill: var(--_body); }
.liftable { cursor: grab; touch-action: none; }
.ghost { opacity: .35; }
[data-dragged] { z-index: 2; cursor: grabbing; box-shadow: 0 4px 10px #0008; }
.hint { width: var(--_square); height: var(--_square); margin: calc(var(--_square) * -.5); color: var(--_hint); }
.selected, .premove { background: currentColor; opacity: .5; }
.premove { color: var(--checkers-premove, #2848c8); }
.target { background: radial-gradient(closest-side, currentColor 30%, #0000 33%); }
.destination { background: radial-gradient(closest-side, #0000 27%, currentColor 30% 42%, #0000 45%); }
.movable, .must-capture { background: radial-gradient(closest-side, currentColor 92%, #0000 96%); color: var(--checkers-movable, #fff9); }
.must-capture { color: var(--checkers-must-capture, ${YELLOW}); box-shadow: inset 0 0 0 2px; }
.stop { z-index: 1; scale: .5; border-radius: 50%; background: linear-gradient(#fff 0 0) center / 40% 40% no-repeat currentColor; box-shadow: 0 0 0 2px #fff; }
.overlay { z-index: 3; color: var(--checkers-arrow, ${YELLOW}); stroke-width: .08; }
[part=arrow] { stroke: #0007; stroke-width: .015; stroke-linejoin: round; opacity: .92; }
.rows { display: grid; z-index: 4; }
.rows > * { display: flex; }
.rows > * > * { flex: 1; }
:focus-visible [part=cursor] { outline: 2px solid #fff; outline-offset: -4px; box-shadow: inset 0 0 0 5px #000; }
[data-typed]:not([data-typed=""])::after {
content: attr(data-typed); position: absolute; z-index: 4; left: 50%; bottom: 4%; translate: -50%; padding: .3em .7em;
border-radius: .4em; background: #000d; color: #fff; font: 600 1.2rem system-ui, sans-serif;
}
.speech { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
:host([perspective]) { container-type: size; }
:host([perspective]) .board {
transform: translateY(-6%) perspective(220cqw) rotateX(32deg) scale(.86);
box-shadow: 0 0 0 1cqw #3a2c22, 0 3cqw 0 1cqw var(--_body), 0 4cqw 2cqw 1cqw #0008;
}
:host([perspective]) .piece {
box-shadow: 0 calc(8cqw / var(--_size)) color-mix(in srgb, var(--_body) 55%, #000), 0 calc(12cqw / var(--_size)) calc(8cqw / var(--_size)) #0008;
}
@media (forced-colors: active) {
.board { --_light: Canvas; --_dark: GrayText; --_black: #000; --_white: #fff; --_red: #fff; outline: 1px solid CanvasText; }
.piece { color: #000; outline: 1px solid; }
.black { color: #fff; }
.hint { color: Highlight; }
text { fill: CanvasText; stroke: Canvas; stroke-width: .06; paint-order: stroke; }
}`;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** The one style sheet that a document's boards share. */
export function styleSheetFor(document: Document): CSSStyleSheet {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new document.defaultView!.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(document, sheet);
  }
  return sheet;
}
