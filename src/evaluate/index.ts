/**
 * Scores texts: BLEU, chrF, ROUGE, and how well they cover their facts.
 * @module plantext/evaluate
 */
export { type BleuOptions, bleu } from './bleu';
export { type ChrfOptions, chrf } from './chrf';
export type { References } from './corpus';
export { mentionCoverage, realizerShare, shortenedMentions } from './descriptions';
export { entityCoverage, entityOrder } from './entities';
export { type RougeOptions, type RougeScore, type RougeScores, rouge } from './rouge';
export type { Score, ScoreOptions } from './score';
