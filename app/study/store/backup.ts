import { CrownheadError } from 'crownhead';
import type { App } from '../../shell/app.ts';
import { newId } from '../../storage/record.ts';
import { libraryText } from '../../text/study-library.ts';
import { Catalogue } from '../library/catalogue.ts';
import { studyOf } from '../study.ts';
import { type AnalysisRecord, type ProgressRecord, STUDY_VERSION } from './database.ts';
import { readAnalysis, readProgress, substanceOf } from './records.ts';

/** A collection is backed up as PDN alone: its index is made again when it is restored. */
interface CollectionBackup {
  readonly name: string;
  readonly pdn: string;
}

/** The study half of a backup. */
export interface StudyBackup {
  readonly analyses: readonly AnalysisRecord[];
  readonly collections: readonly CollectionBackup[];
  readonly progress: readonly ProgressRecord[];
  readonly setAside: readonly unknown[];
}

export async function backUpStudy(app: App): Promise<StudyBackup> {
  const { store } = studyOf(app);
  const life = new AbortController();
  const collections: CollectionBackup[] = [];
  try {
    const catalogue = new Catalogue(app, store, life.signal);
    await catalogue.load();
    for (const { key, name } of catalogue.collections.filter(({ isImported }) => isImported)) {
      collections.push({ name, pdn: await (await catalogue.pdn(await catalogue.find({}, key))).text() });
    }
  } finally {
    life.abort();
  }
  const standings = [...(await store.progress())];
  const progress = standings.map(([id, standing]): ProgressRecord => ({ version: STUDY_VERSION, id, standing }));
  const whole = collections.filter(({ pdn }) => pdn !== '');
  return { analyses: await store.analyses(), collections: whole, progress, setAside: await store.listSetAside() };
}

/** Whatever cannot be read joins what is set aside, and costs nothing else. */
export function readStudyBackup(stored: unknown): StudyBackup {
  const listOf = (name: keyof StudyBackup): unknown[] => [Object(stored)[name] ?? []].flat();
  const setAside = listOf('setAside');
  const readable = <Stored>(from: keyof StudyBackup, read: (record: unknown) => Stored) =>
    listOf(from).flatMap((record) => {
      try {
        return [read(record)];
      } catch (error) {
        if (!(error instanceof CrownheadError)) throw error;
        setAside.push({ from, record });
        return [];
      }
    });
  return {
    analyses: readable('analyses', readAnalysis),
    collections: readable('collections', readCollection),
    progress: readable('progress', readProgress),
    setAside,
  };
}

/** Adds what is missing here, and overwrites nothing. Gives how many analyses and imported games were new. */
export async function restoreStudy(app: App, backup: StudyBackup): Promise<number> {
  const { store, importer } = studyOf(app);
  const here = new Set((await store.analyses()).map(({ game }) => substanceOf(game)));
  const missing = backup.analyses.filter(({ game }) => !here.has(substanceOf(game)));
  for (const record of missing) {
    if (!(await store.putAnalysis(record))) await store.putAnalysis({ ...record, id: newId() });
  }
  await store.raise(backup.progress.map(({ id, standing }) => [id, standing]));
  const aside = new Set((await store.listSetAside()).map((each) => JSON.stringify(each)));
  for (const each of backup.setAside) if (!aside.has(JSON.stringify(each))) await store.keepAside(each);

  const imports = await Promise.all(
    backup.collections.map(({ name, pdn }) => importer.add(new File([pdn], `${name}.pdn`))),
  );
  for (const state of imports) {
    if (state.kind === 'failed') throw new CrownheadError(libraryText.importFailed(state.file.name, state.cause));
    importer.dismiss(state);
  }
  return imports.reduce((sum, { tally }) => sum + tally.imported, missing.length);
}

function readCollection(stored: unknown): CollectionBackup {
  const { name, pdn } = Object(stored);
  if (typeof name !== 'string' || typeof pdn !== 'string') throw new CrownheadError('a collection has a name and PDN');
  return { name, pdn };
}
