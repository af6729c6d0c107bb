import { Command } from 'commander';
import { fenOption, type PositionOptions, positionOf, variantOption } from '../options.ts';
import { print, printJson, warn } from '../terminal.ts';

export default new Command('moves')
  .description('list the legal moves of a position')
  .argument('[moves...]', 'moves to play first, such as 11-15 22-18')
  .addOption(variantOption())
  .addOption(fenOption())
  .option('--json', 'print { notation, from, to, path, routes, captures, promotes, fen } for each move')
  .action(async (played: string[], options: PositionOptions & { json?: boolean }) => {
    const start = positionOf(options);
    for (const { message } of start.warnings) warn(`warning: ${message}`);
    const position = played.reduce((before, move) => before.play(move), start);
    for (const move of position.moves()) {
      const notation = position.notate(move);
      await (options.json ? printJson({ notation, ...move, fen: position.play(move).fen }) : print(notation));
    }
    if (position.moves().length === 0) warn('There is no legal move: the game is over.');
  });
