import { BoardPage } from '../board/board-page.ts';
import { scenarios } from '../board/scenarios.ts';
import { test } from './firefox.ts';

// One worker, so that Firefox starts once.
test.describe.configure({ mode: 'default' });

for (const [name, scenario] of Object.entries(scenarios)) {
  test(`Firefox: ${name}`, async ({ firefoxPage, origin }) => scenario(await BoardPage.open(firefoxPage, origin)));
}
