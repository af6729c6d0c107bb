import type { Board, BoardEvents } from 'crownhead/board';

/** React 19 sets an element's properties from props, and takes `onname` as a listener for the event `name`. */
type BoardProps = Partial<Pick<Board, 'variant' | 'fen' | 'moves' | 'orientation' | 'coordinates'>> & {
  [Name in keyof BoardEvents as `on${Name}`]?: (event: BoardEvents[Name]) => void;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'checkers-board': BoardProps;
    }
  }
}
