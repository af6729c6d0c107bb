import { mountStage } from '../stage/mount.ts';
import { Mission } from './model/mission.ts';
import { printWorld } from './painters/text.ts';
import { Opening } from './screens/opening.ts';

const text = document.querySelector('pre')!;
let mission: Mission | undefined;

function newMission(): Mission {
  mission = new Mission(Date.now());
  return mission;
}

mountStage(document.querySelector('.stage')!, () => new Opening(newMission)).on('painted', () => {
  if (mission) text.textContent = printWorld(mission.world);
});
