import { expect } from '@playwright/test';

/** The board with no rules at all. */
export const placing = {
  async 'a program adds, takes and moves checkers'(page) {
    await page.mount();
    const results = await page.run(() => {
      const thrown = (action) => {
        try {
          action();
        } catch (error) {
          return error.name;
        }
      };
      const king = new Checker(CheckerType.RED_KING);
      const { width, height } = board.getBoundingClientRect();
      const empty = [board.fen, board.size, board.moves, width, height];
      board.add(king, 5, 6);
      board.add(new Checker(CheckerType.BLACK_REGULAR), 4, 5);
      board.add(new Checker(CheckerType.BLACK_REGULAR), 2, 5);
      board.add(new Checker(CheckerType.BLACK_KING), 1, 1);
      const errors = [
        () => board.add(king, 0, 1),
        () => board.add(king, 1, 9),
        () => board.add(king, 1.5, 1),
        () => board.move(8, 1, 7, 2),
        () => board.add(king, 5, 6),
        () => board.move(5, 6, 4, 5),
      ].map(thrown);
      const before = board.fen;
      board.move(5, 6, 3, 4, 1, 6);
      return { empty, errors, before, same: board.at(1, 6) === king, taken: board.take(1, 1).type };
    });
    expect(results).toEqual({
      empty: ['B:W:B', 8, null, 400, 400],
      errors: [...Array(4).fill('RangeError'), ...Array(2).fill('AlreadyOccupiedError')],
      before: 'B:WK19:B7,15',
      same: true,
      taken: 'BLACK_KING',
    });
    await page.expectPosition('B:WK3:B');
  },

  async 'pieces are centred and scaled at every size'(page) {
    for (const size of [4, 7, 8, 16, 63, 64]) {
      await page.mount({ variant: 'casual', size, fen: 'start', orientation: size % 3 ? 'white' : 'black' });
      await page.expectPosition(await page.fen);
      expect((await page.run(() => centerOf(parts('piece')[0]).width)) * 1.25).toBeCloseTo(400 / size, 1);
      await page.run(() => Object.assign(board, { fen: 'B:W:B1' }) && null);
      await page.drag(1, [size, size - 1]);
      await page.expectPosition(`B:W:B${Math.floor(size ** 2 / 2)}`);
    }
  },

  async 'a checker is dragged by its grip, above the others, and snaps by its own centre'(page) {
    await page.mount({ fen: 'B:W18:B1' });
    const pointOf = await page.locator();
    const [[x, y], over, light] = [1, 18, [3, 3]].map(pointOf);
    await page.carry([x + 15, y], [over[0] + 20, over[1]]);
    const top = await page.run(([x, y]) => centerOf(board.shadowRoot.elementFromPoint(x, y)), over);
    expect(Math.hypot(top.x - over[0] - 5, top.y - over[1])).toBeLessThan(1);
    await page.mouse.move(light[0] + 35, light[1]);
    await page.mouse.up();
    expect(await page.events).toEqual([
      { type: 'move', from: 1, fromCell: { row: 1, column: 2 }, toCell: { row: 3, column: 3 } },
    ]);
    expect(await page.run(() => [board.fen, board.at(3, 3).side])).toEqual(['B:W18:B', 'black']);
    await page.click([3, 3], 10);
    await page.expectPosition('B:W18:B10');
  },

  async 'a checker goes back from a taken square, from off the board, or if the move is cancelled'(page) {
    await page.mount({ fen: 'B:W18:B1' });
    await page.drag(1, 18);
    await page.drag(1, [3, 11]);
    expect(await page.events).toEqual([{ type: 'dropoff', square: 1, cell: { row: 1, column: 2 } }]);
    await page.run(() => board.addEventListener('move', (event) => event.preventDefault()));
    await page.drag(1, 5);
    await page.expectPosition('B:W18:B1');
    await page.mount({ fen: 'B:W18:B1', readonly: true });
    await page.drag(1, 5);
    await page.click(1, 5);
    expect(await page.events).toEqual([]);
  },

  async 'an editor can take over squares and drops'(page) {
    await page.mount({ fen: 'B:W18,19:B1' });
    await page.run(() => {
      board.addEventListener('dropoff', ({ detail: { cell } }) => board.take(cell.row, cell.column));
      board.addEventListener('move', () => board.take(5, 6));
      board.addEventListener('square', (event) => {
        event.preventDefault();
        const { row, column } = event.detail.cell;
        if (!board.take(row, column)) board.add(new Checker(CheckerType.RED_KING), row, column);
      });
    });
    await page.click(32, 18);
    await page.drag(32, 27);
    await page.drag(1, [3, 11]);
    await page.expectPosition('B:WK27:B');
  },

  async 'a checker draws itself on a canvas, and a king has a crown'(page) {
    const colors = await page.run(() =>
      Object.values(CheckerType).map((type) => {
        const context = document.createElement('canvas').getContext('2d');
        new Checker(type).draw(context, 50, 50);
        const [[red, green], outside] = [50, 72].map((x) => context.getImageData(x, 50, 1, 1).data);
        return [green > 180 ? 'gold' : red > 150 ? 'red' : 'black', outside[3]];
      }),
    );
    expect(colors).toEqual(['black', 'gold', 'red', 'gold'].map((color) => [color, 0]));
  },

  async 'an arrow is yellow and runs from centre to centre, above the pieces'(page) {
    await page.mount({ fen: 'start', orientation: 'black', arrows: [{ from: 9, to: 27 }], circles: [{ square: 15 }] });
    const pointOf = await page.locator();
    const { ends, fill } = await page.run(() => {
      const [arrow] = parts('arrow');
      const outline = Array.from(arrow.points, (point) => point.matrixTransform(arrow.getScreenCTM()));
      const [left, tip, right] = [0, 3, 6].map((index) => outline[index]);
      const ends = [(left.x + right.x) / 2, (left.y + right.y) / 2, tip.x, tip.y];
      return { ends, fill: getComputedStyle(arrow).color };
    });
    expect(ends).toEqual([...pointOf(9), ...pointOf(27)].map((value) => expect.closeTo(value, 0)));
    expect(fill).toBe('rgb(255, 224, 20)');
    expect(await page.squaresOf('circle')).toEqual([15]);
    const top = await page.run(([x, y]) => {
      parts('arrow')[0].style.pointerEvents = 'auto';
      return board.shadowRoot.elementFromPoint(x - 3, y - 3).getAttribute('part');
    }, pointOf(9));
    expect(top).toBe('arrow');
  },

  async 'a move is final at once and animated hop by hop'(page) {
    await page.mount({ fen: 'B:W6,14:B2', animation: 'slow' });
    const seen = await page.run(() => {
      board.move(Position.fromFen(board.fen).moves()[0]);
      const animations = board.shadowRoot.getAnimations();
      const [piece] = parts('piece');
      const stops = [0, 380, 759].map((time) => {
        for (const animation of animations) animation.currentTime = time;
        const { x, y } = centerOf(piece);
        const shown = parts('captured').filter(
          (each) => centerOf(each).width > 0 && getComputedStyle(each.parentNode).opacity > 0.9,
        );
        return [board.squareAt(board.cellAt(x, y)), shown.length];
      });
      return { fen: board.fen, pieces: parts('piece').length, stops };
    });
    const stops = [
      [2, 2],
      [9, 1],
      [18, 0],
    ];
    expect(seen).toEqual({ fen: 'W:W:B18', pieces: 1, stops });
    await page.run(() => {
      board.move({ from: 18, to: 22 });
      board.fen = 'B:W30,31,32:B1,K5';
    });
    await page.expectPosition('B:W30,31,32:B1,K5');
  },
};
