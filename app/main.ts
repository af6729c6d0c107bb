import { Host } from './shell/host.ts';

customElements.define('crownhead-app', Host);
