// What the tests use inside the page: `board`, the events that it has raised, and the library.
import * as library from '/dist/browser/board.js';
import * as rules from '/dist/browser/crownhead.js';
import '/dist/browser/board/perspective.js';
import '/dist/browser/board/themes.js';

const violations = [];
document.addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));

/** Replaces the page's board with a new one. With `legal`, it is given the legal moves of its position. */
function mount({ legal, ...properties } = {}) {
  const board = Object.assign(new library.Board(), { animation: 'none' }, properties);
  if (legal) board.moves = rules.Position.fromFen(board.fen, board.variant).moves();
  const events = [];
  for (const type of ['move', 'illegal', 'dropoff']) {
    board.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  }
  const box = document.createElement('div');
  box.append(board);
  window.box?.remove();
  document.querySelector('main').append(box);
  Object.assign(window, { board, box, events });
}

const parts = (name) => [...window.board.shadowRoot.querySelectorAll(`[part="${name}"]`)];

function centerOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}

Object.assign(window, library, rules, { mount, parts, centerOf, violations });
