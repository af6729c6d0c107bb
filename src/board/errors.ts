import { CrownheadError } from '../rules/errors.ts';

/** A checker was to be put on a square that already has one. */
export class AlreadyOccupiedError extends CrownheadError {
  override name = 'AlreadyOccupiedError';
}
