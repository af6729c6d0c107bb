// `import 'crownhead/board/perspective'` tilts every board that has the attribute `perspective`.
import { addStyles } from '../styles.ts';

// The near edge has the colour of the side that sits there. Input needs no help, as it undoes any projection.
addStyles(`
:host([perspective]) { container-type: size; }
[data-near=black] { --_near: var(--_black); }
[data-near=white] { --_near: var(--_white); }
[data-near=red] { --_near: var(--_red); }
:host([perspective]) .board {
  transform: translateY(-6%) perspective(220cqw) rotateX(32deg) scale(.85);
  box-shadow: 0 0 0 1.2cqw #5a4331, 0 3.4cqw 0 1.2cqw var(--_near), 0 4cqw 2cqw 1.2cqw #0008;
}
:host([perspective]) .piece {
  box-shadow:
    0 calc(8cqw / var(--_size)) color-mix(in srgb, var(--_body) 55%, #000),
    0 calc(12cqw / var(--_size)) calc(8cqw / var(--_size)) #0008;
}`);
