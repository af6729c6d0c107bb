import { entering } from './scenarios/entering.ts';
import { hosting } from './scenarios/hosting.ts';
import { placing } from './scenarios/placing.ts';

/** What a board must do in both Chromium and Firefox. Each is given a `BoardPage`. */
export const scenarios = { ...placing, ...entering, ...hosting };
