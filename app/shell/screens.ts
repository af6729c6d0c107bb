import { PlayScreen } from '../play/play-screen.ts';
import type { Screen } from './screen.ts';

type ScreenClass = new () => Screen;

/** Playing, being paused and being over are states of one element, so that the board stays where it is. */
const play = async () => PlayScreen;

/** Every screen by the name in its address. All but the first board load when they are first shown. */
export const SCREENS: Readonly<Record<string, () => Promise<ScreenClass>>> = {
  play,
  paused: play,
  over: play,
  menu: async () => (await import('../screens/menu.ts')).MenuScreen,
  new: async () => (await import('../screens/new-game.ts')).NewGameScreen,
  games: async () => (await import('../screens/saved-games.ts')).SavedGamesScreen,
  settings: async () => (await import('../screens/settings.ts')).SettingsScreen,
  rules: async () => (await import('../rules/rules-screen.ts')).RulesScreen,
  open: async () => (await import('../share/open-screen.ts')).OpenScreen,
  analysis: async () => (await import('../study/analysis/analysis-screen.ts')).AnalysisScreen,
  library: async () => (await import('../study/library/library-screen.ts')).LibraryScreen,
  editor: async () => (await import('../study/editor/editor-screen.ts')).EditorScreen,
  puzzles: async () => (await import('../study/puzzles/puzzles-screen.ts')).PuzzlesScreen,
  practice: async () => (await import('../study/puzzles/practice-screen.ts')).PracticeScreen,
  print: async () => (await import('../study/print/print-screen.ts')).PrintScreen,
};
