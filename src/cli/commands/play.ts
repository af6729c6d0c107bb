import { createInterface } from 'node:readline';
import { Command, Option } from 'commander';
import { LEVELS, USUAL_LEVEL } from '../../engine/levels.ts';
import { fenOption, type PositionOptions, positionOf, variantOption, wholeNumber } from '../options.ts';
import { Session } from '../play/session.ts';
import { print } from '../terminal.ts';

interface PlayOptions extends PositionOptions {
  readonly opponent: 'computer' | 'person';
  readonly side?: 'black' | 'white' | 'red';
  readonly level: number;
  readonly seed?: number;
  readonly plain?: boolean;
}

export default new Command('play')
  .description('play a game in the terminal, against the computer or another person')
  .addOption(variantOption())
  .addOption(fenOption())
  .addOption(
    new Option('--opponent <who>', 'who plays the other side').choices(['computer', 'person']).default('computer'),
  )
  .addOption(
    new Option('-s, --side <side>', 'your side; the one to move unless given').choices(['black', 'white', 'red']),
  )
  .option(
    '-l, --level <number>',
    `the computer's strength, from 1 to ${LEVELS.length}`,
    wholeNumber(1, LEVELS.length),
    USUAL_LEVEL,
  )
  .option('--seed <number>', "makes the computer's choices repeat", wholeNumber(0))
  .option('--plain', 'draw the board in plain letters, without colour')
  .action(async ({ opponent, side, level, seed, plain = false, ...options }: PlayOptions) => {
    const start = positionOf(options);
    const session = new Session({
      start,
      side: side === 'red' ? 'white' : (side ?? start.turn),
      computer: opponent === 'computer' ? { level, seed } : null,
      isPlain: plain,
    });
    try {
      await session.start();
      await converse(session);
    } finally {
      session.close();
    }
  });

/** Feeds the session typed lines, until `quit`, Ctrl+C or the end of the input. */
async function converse(session: Session): Promise<void> {
  const isTyped = process.stdin.isTTY;
  const lines = createInterface({
    input: process.stdin,
    output: isTyped ? process.stdout : undefined,
    completer: (text: string) => [session.completions(text), text],
  });
  let isOpen = true;
  lines.on('close', () => {
    isOpen = false;
  });
  const ask = () => {
    lines.setPrompt(session.prompt);
    if (isTyped && isOpen) lines.prompt();
  };

  ask();
  try {
    for await (const line of lines) {
      if (/^\s*(?:q|quit|exit)\s*$/i.test(line)) return;
      await session.enter(line.trim());
      ask();
    }
    if (isTyped) await print();
  } finally {
    lines.close();
  }
}
