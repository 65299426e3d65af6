/**
 * Trains planners, realizers and summarisers. It needs Node and a TensorFlow.js package with gradients.
 * @module plantext/train
 */
export { type SummarizerTrainOptions, trainSummarizer } from '../summarize/train/train';
export type { Progress } from './fit';
export type { MatchReport, UnmatchedText } from './match-report';
export { type TrainingPair, trainingPairs } from './pairs';
export { type TrainOptions, train } from './train';
