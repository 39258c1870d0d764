export { contextStepFactor, trainWindow } from './architectures';
export { initialiseVectors } from './initialise';
export { fillNoisePool } from './negative-sampling';
export { lossSum, outcomeSum } from './objectives';
export { seedRandom } from './random';
export * from './regions';
export { scan } from './scan';
export { subsample, trainChunk } from './sentences';
export { targetCount } from './targets';
