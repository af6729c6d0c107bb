import { expect } from '@playwright/test';

const BEFORE = 'B:W32:B1';
const AFTER = 'B:W32:B23';

/** What a page may do round a board, each after it is mounted. */
const SURROUNDINGS = {
  shifted: () => Object.assign(box.style, { padding: '37px 91px' }),
  scrolled: () => {
    Object.assign(box.style, { height: '450px', overflow: 'auto' });
    board.style.margin = '300px';
    box.scrollTop = 280;
  },
  scaled: () => Object.assign(box.style, { scale: '.6 1.2', width: '400px' }),
  zoomed: () => Object.assign(box.style, { zoom: '1.3' }),
  rotated: () => Object.assign(box.style, { rotate: '117deg', width: '400px', margin: '90px' }),
  'tilted by the page': () =>
    Object.assign(box.style, { transform: 'perspective(500px) rotate3d(1,1,0,35deg)', width: '400px', margin: '70px' }),
  'in perspective': () => board.setAttribute('perspective', ''),
  'in a shadow root': () => box.attachShadow({ mode: 'closed' }).append(board),
  'right to left': () => box.setAttribute('dir', 'rtl'),
  'hidden and shown': () => {
    box.hidden = true;
    box.append(board);
    board.getBoundingClientRect();
    box.hidden = false;
  },
  'beside another size': () => box.prepend(Object.assign(new Board(), { size: 5, fen: 'start', style: 'width:90px' })),
};

/** Where other boards break. */
export const hosting = {
  async 'the box is exactly the squares, whichever of its sides is styled'(page) {
    const cases = [
      ['', '', 400],
      ['width: 250px', '', 250],
      ['height: 250px', '', 250],
      ['height: 600px', 'width: 700px', 600],
      ['', 'width: 300px', 300],
      ['', 'display: flex; height: 500px', 400],
      ['', 'display: flex; width: 300px', 300],
      ['', 'display: grid; width: 600px; height: 500px', 400],
      ['', 'display: grid; width: 300px; grid-template-columns: 100%', 300],
    ];
    for (const [own, parent, side] of cases) {
      await page.mount({ fen: 'start' });
      const sides = await page.run(
        ([own, parent]) => {
          board.style = own;
          box.style = parent;
          return [board, parts('board')[0]].flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
        },
        [own, parent],
      );
      expect(sides, `${own} in ${parent}`).toEqual([side, side, side, side]);
    }
  },

  async 'dragging is exact whatever surrounds the board'(page) {
    for (const [name, surround] of Object.entries(SURROUNDINGS)) {
      await page.mount({ fen: BEFORE });
      await page.click(32, 32);
      await page.run(`void (${surround})()`);
      // The pieces themselves show where two squares have gone.
      const [from, to] = await page.run(() =>
        ['B:W:B1', 'B:W:B23'].map((fen) => {
          board.fen = fen;
          const { x, y } = centerOf(parts('piece')[0]);
          return [Math.round(x), Math.round(y)];
        }),
      );
      await page.run((fen) => board.setAttribute('fen', fen), BEFORE);
      await page.carry(from, to);
      const gaps = await page.run(
        ([x, y]) => parts('piece').map((each) => Math.hypot(centerOf(each).x - x, centerOf(each).y - y)),
        to,
      );
      await page.mouse.up();
      expect(Math.min(...gaps), name).toBeLessThan(1.5);
      expect(await page.fen, name).toBe(AFTER);
    }
  },

  async 'the box is square at any width, and resizing during a drag is harmless'(page) {
    await page.mount({ fen: BEFORE });
    const pointOf = await page.locator();
    await page.carry(pointOf(1), pointOf(10));
    const box = await page.run(() => {
      Object.assign(window.box.style, { display: 'flex', height: '600px' });
      board.style.width = '240px';
      return [board.offsetWidth, board.offsetHeight];
    });
    expect(box).toEqual([240, 240]);
    await page.mouse.move(...(await page.locator())(23));
    await page.mouse.up();
    await page.expectPosition(AFTER);
  },

  async 'a new position, a flip, Escape or removal during a drag leaves a correct board'(page) {
    for (const [interrupt, fen] of [
      [() => page.run(() => board.setAttribute('fen', 'W:W1,9:B4')), 'W:W1,9:B4'],
      [() => page.run(() => board.setAttribute('orientation', 'black')), BEFORE],
      [() => page.run(() => board.setAttribute('readonly', '')), BEFORE],
      [() => page.run(() => box.append(board)), BEFORE],
      [() => page.press('Escape'), BEFORE],
    ]) {
      await page.mount({ fen: BEFORE });
      const pointOf = await page.locator();
      await page.carry(pointOf(1), pointOf(10));
      await interrupt();
      await page.mouse.move(...pointOf(23));
      await page.mouse.up();
      await page.expectPosition(fen);
      expect(await page.events).toEqual([]);
    }
  },

  async 'removal frees every listener, and adding it again works'(page) {
    const open = await page.run(() => {
      let open = 0;
      for (const [method, change] of Object.entries({ addEventListener: 1, removeEventListener: -1 })) {
        const original = EventTarget.prototype[method];
        EventTarget.prototype[method] = function (...args) {
          open += change;
          original.apply(this, args);
        };
      }
      window.board = Object.assign(new Board(), { fen: 'B:W32:B1' });
      document.body.append(board);
      const mounted = open;
      board.remove();
      return [mounted > 0, open];
    });
    expect(open).toEqual([true, 0]);
    await page.run(() => document.body.append(board));
    await page.drag(1, 23);
    await page.expectPosition(AFTER);
    expect(await page.run(() => violations)).toEqual([]);
  },

  async 'a bad attribute is reported, and the last good position stays'(page) {
    await page.mount({ fen: BEFORE });
    const messages = await page.run(() => {
      const messages = [];
      board.addEventListener('error', (event) => {
        event.preventDefault();
        messages.push(event.message);
      });
      const bad = { fen: 'B:W99', size: '3', variant: 'chess', orientation: 'up' };
      for (const [name, value] of Object.entries(bad)) board.setAttribute(name, value);
      return messages;
    });
    expect(messages).toEqual(
      ['off the board', 'from 4 to 64', 'unknown variant', 'unknown orientation'].map((text) =>
        expect.stringContaining(text),
      ),
    );
    await page.expectPosition(BEFORE);
  },
};
