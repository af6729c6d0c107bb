import { CrownheadError } from '../rules/errors.ts';

/** An engine was given a bad setting, was used after closing, or could not keep its worker running. */
export class EngineError extends CrownheadError {
  override name = 'EngineError';
}
