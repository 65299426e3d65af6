/**
 * Trains planners and realizers. It needs Node and a TensorFlow.js package with gradients.
 * @module plantext/train
 */
export type { Progress } from './fit';
export { type TrainingPair, trainingPairs } from './pairs';
export { type MatchReport, type TrainOptions, train } from './train';
