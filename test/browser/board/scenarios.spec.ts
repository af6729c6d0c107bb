import { test } from '../support/test.ts';
import { BoardPage } from './board-page.ts';
import { scenarios } from './scenarios.ts';

for (const [name, scenario] of Object.entries(scenarios)) {
  test(name, async ({ page, origin }) => scenario(await BoardPage.open(page, origin)));
}
