export const shortcutsText: readonly { title: string; keys: readonly (readonly [key: string, action: string])[] }[] = [
  {
    title: 'In a game',
    keys: [
      ['U', 'Undo'],
      ['R', 'Redo'],
      ['O', 'Auto move'],
      ['T', 'Hint'],
      ['V', 'Flip the board'],
      ['P', 'Pause or resume'],
      ['S', 'Share'],
      ['M', 'Menu'],
      ['← →', 'Step through the moves'],
      ['Home End', 'First or last position'],
    ],
  },
  {
    title: 'On the board',
    keys: [
      ['← ↑ → ↓', 'Go to a square'],
      ['Enter', 'Pick up or put down'],
      ['11-15', 'Type a move, then Enter'],
      ['Esc', 'Cancel half a move'],
    ],
  },
  {
    title: 'In analysis',
    keys: [
      ['↑ ↓', 'Go to another variation'],
      ['L', 'Engine on or off'],
      ['N', 'Write a note on the move'],
      ['R', 'Review the game'],
      ['O', 'Open something else'],
      ['Delete', 'Delete the move'],
    ],
  },
  {
    title: 'In puzzles',
    keys: [
      ['T', 'Hint'],
      ['S', 'Show the solution'],
      ['N P', 'Next or previous'],
    ],
  },
  {
    title: 'Anywhere',
    keys: [
      ['Ctrl V', 'Paste a FEN or PDN'],
      ['?', 'This list'],
    ],
  },
];
