import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { getVariant } from '../../rules/house-rules.ts';
import { hashOption } from '../engine-options.ts';
import { HubServer } from '../hub/server.ts';
import { type PositionOptions, variantOption } from '../options.ts';
import { print } from '../terminal.ts';

export default new Command('hub')
  .description('be an engine for a draughts program, speaking the Hub protocol on stdin and stdout')
  .addOption(variantOption())
  .addOption(hashOption())
  .action(async ({ variant = 'english', hash }: PositionOptions & { hash: number }, command: Command) => {
    const settings = { variant: getVariant(variant), hashMb: hash };
    const server = new HubServer(settings, command.parent?.version() ?? '', print);
    await server.serve(createInterface({ input: process.stdin, crlfDelay: Infinity }));
    // After `quit` the controller may still hold the pipe open.
    process.stdin.destroy();
  });
