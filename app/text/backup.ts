import { counted } from './index.ts';

export const backupText = {
  title: 'Your data',
  about: 'Everything is kept on this device alone. Restoring adds what is missing and overwrites no game.',
  backUp: 'Back up to a file',
  restore: 'Restore from a file',
  restored: (games: number) =>
    `The backup is restored, with ${counted(games, 'game', 'games')} that this device lacked.`,
  unreadable: (records: number) =>
    `${counted(records, 'record', 'records')} in the backup could not be read, and will be kept aside.`,
  notABackup: 'this file is not a Crownhead backup',
  damaged: 'this backup is cut short, or was edited and is no longer JSON',
  notUnicode: 'this backup is cut short, or was saved again in another encoding than UTF-8',
  unknownVersion: 'this backup is from another version of Crownhead; update the app and try again',
};
