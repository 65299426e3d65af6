/**
 * Turns facts into English that states all of them and nothing else.
 * @module plantext
 */
export type { Phrase } from './english/clause';
export type { KnownName, KnownNames } from './english/known-names';
export type { Naming } from './english/label-types';
export type { Lexicon, ObjectType, Sense, SubjectType } from './english/lexicon';
export type { Animacy } from './english/nouns';
export type { Sequence } from './english/sequences';
export { parseTokens, printTokens, type Token, type ValueKind } from './english/tokens';
export type { Party, Wording } from './english/wording';
export { type ErrorCode, PlantextError } from './errors';
export type { Description, Diagnostic, Mention, Sentence } from './generate/description';
export type { Failure, Input, TextGenerator } from './generate/generator';
export type { CallOptions, GeneratorOptions } from './generate/options';
export { createGenerator, planText } from './generate/plan-text';
export type { SavedShape, SavedWordings } from './generate/saved-wordings';
export type { EntityOptions, Gender, Traits } from './graph/entities';
export type {
  EntityTerm,
  Fact,
  FactInput,
  FactObject,
  JsonTerm,
  Omission,
  Source,
  Term,
  TypedValue,
} from './graph/facts';
export { type Edge, Graph, type GraphOptions, type Node } from './graph/graph';
export type { Relation, RelationOptions } from './graph/relations';
export { LIMITS } from './limits';
export type { ModelCard } from './model/folder';
export { loadModel, type Model } from './model/model';
export type { BackendName, Tensor, TensorBackend } from './nn/backend';
export { loadBackend, tensorFlowBackend } from './nn/load-backend';
export { checkPlan } from './plan/check-plan';
export type { Action, Controller, Step } from './plan/controller';
export { ExhaustivePlanner, type RankedPlan } from './plan/exhaustive';
export type { ExpertCounts } from './plan/experts';
export { type Frame, frameOf, type Link, type Slot } from './plan/frame';
export { PlanLinearizer, type PlanSymbol } from './plan/linearize';
export type { Branch, Direction, PlanNode, Planner, PlanRequest, SentencePlan, TextPlan } from './plan/plan';
export { TruncatedDfsPlanner } from './plan/truncated-dfs';
export type { RecordOptions } from './read/input';
export type { Constraints } from './realize/encoding';
export { briefOf, type SentenceBrief, tokensOfText } from './realize/free-text';
export { type GrammarOptions, GrammarRealizer } from './realize/grammar-realizer';
export { type DecodingOptions, NeuralRealizer } from './realize/neural-realizer';
export { type PromptOptions, promptRealizer } from './realize/prompt-realizer';
export type { Candidate, RealizeContext, Realizer } from './realize/realizer';
export { defaultRanker } from './refer/default-ranker';
export type { Expression, MentionChoice, MentionForm, RegRanker, Role } from './refer/ranker';
export { EntityVerifier } from './verify/entity-verifier';
export { RelationVerifier } from './verify/relation-verifier';
export type { Verdict, Verifier } from './verify/verifier';
