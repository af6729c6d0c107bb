// The part of the npm package `draughts` that the benchmark calls. It ships no types.
declare module 'draughts' {
  export class Draughts {
    moves(): object[];
    move(move: object): object | false;
    undo(): object | null;
  }
}
