import { Game } from 'crownhead';
import 'crownhead/views';
import type { GameView } from 'crownhead/views';
import './text-view.ts';

const VIEWS = {
  Board: '<checkers-game-board></checkers-game-board>',
  'Flipped board':
    '<checkers-game-board><checkers-board orientation="black" theme="ocean"></checkers-board></checkers-game-board>',
  Controls: '<checkers-controls></checkers-controls>',
  Turn: '<checkers-cue></checkers-cue>',
  Moves: '<checkers-moves></checkers-moves>',
  Stepper: '<checkers-stepper></checkers-stepper>',
  'Black’s captures': '<checkers-captures side="black"></checkers-captures>',
  'Refused moves': '<checkers-refusal></checkers-refusal>',
  Text: '<text-view></text-view>',
};
type ViewName = keyof typeof VIEWS;

const game = new Game();
const form = document.querySelector('form')!;
const select = form.querySelector('select')!;

/** A view is given the game and nothing else. It listens for as long as it is on the page. */
function add(name: ViewName): void {
  const card = document.importNode(document.querySelector('template')!.content.firstElementChild!, true);
  card.querySelector('h2')!.textContent = name;
  card.insertAdjacentHTML('beforeend', VIEWS[name]);
  (card.lastElementChild as GameView).game = game;
  card.querySelector('button')!.addEventListener('click', () => {
    card.remove();
    select.focus({ preventScroll: true });
    countListeners();
  });
  document.querySelector('.cards')!.append(card);
  countListeners();
}

function countListeners(): void {
  form.querySelector('output')!.textContent = `Listeners on the game: ${game.listenerCount()}`;
}

select.append(...Object.keys(VIEWS).map((name) => new Option(name)));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  add(select.value as ViewName);
});

for (const name of ['Board', 'Flipped board', 'Text', 'Turn', 'Controls', 'Moves'] as const) add(name);
