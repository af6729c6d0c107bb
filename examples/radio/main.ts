import { Radio } from './model/radio.ts';
import { frequencyDisplay } from './views/frequency-display.ts';
import { loadButtons } from './views/load-buttons.ts';
import { navigation } from './views/navigation.ts';
import { saveButtons } from './views/save-buttons.ts';
import { volumeDisplay } from './views/volume-display.ts';

export const { volume, dial, seeker, memory } = new Radio(
  new Map([
    [883, 'Morning Jazz'],
    [901, 'World News'],
    [937, 'Symphony Hall'],
    [981, 'Draughts Talk'],
    [1024, 'Solid Gold'],
    [1069, 'Night Drive'],
  ]),
);

const panel = (id: string) => document.getElementById(id)!;

// One line a view, in any number and order. None knows of another.
panel('full').append(frequencyDisplay(dial));
panel('full').append(volumeDisplay(volume));
panel('full').append(navigation(seeker));
panel('full').append(saveButtons(memory));
panel('full').append(loadButtons(memory));

panel('volume-only').append(volumeDisplay(volume));

panel('stations').append(frequencyDisplay(dial));
panel('stations').append(saveButtons(memory));
panel('stations').append(loadButtons(memory));
