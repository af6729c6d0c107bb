import { readFileSync } from 'node:fs';
import { serve } from '../pool.ts';
import { Learner } from './learner.ts';
import type { Shape } from './network.ts';

let learner: Learner;

const fitter = {
  start(module: WebAssembly.Module, shape: Shape, paths: string[], outlookShare: number, seed: number): void {
    const files = paths.map((path) => readFileSync(path));
    learner = new Learner(module, shape, files, outlookShare, seed);
  },

  train(parameters: Float32Array, batches: number, rate: number): { parameters: Float32Array; error: number } {
    learner.parameters.set(parameters);
    const error = learner.train(batches, rate);
    return { parameters: learner.parameters.slice(), error };
  },

  assess(parameters: Float32Array): { heldOutError: number; manValue: number } {
    learner.parameters.set(parameters);
    return { heldOutError: learner.heldOutError(), manValue: learner.manValue() };
  },
};

export type Fitter = typeof fitter;
serve(fitter);
