// The worker's entry point. The build bundles it into one string, from which `thread.ts` starts it anywhere.
import { type Endpoint, expose } from 'comlink';
import { SearchService } from './service.ts';

declare const self: Endpoint;

expose(new SearchService((message) => self.postMessage(message)), self);
