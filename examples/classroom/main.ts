// npm run example:classroom [-- SEED]
import { schoolDay } from './school-day.ts';

const [seed = '4', ...extra] = process.argv.slice(2);

if (/^-?\d{1,9}$/.test(seed) && extra.length === 0) {
  console.log([...schoolDay(Number(seed))].join('\n'));
} else {
  console.error('The seed must be one whole number of up to 9 digits, as in: npm run example:classroom -- 7');
  process.exitCode = 2;
}
