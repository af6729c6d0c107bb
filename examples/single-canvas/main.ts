import { mountStage } from '../stage/mount.ts';
import { MainMenu } from './main-menu.ts';
import { Splash } from './splash.ts';

mountStage(document.querySelector('.stage')!, () => new Splash(new MainMenu()));
