export { type AnalogyScore, defaultEvaluation, type Evaluation, evaluate } from '../evaluation/evaluate';
export type { EvaluationOptions } from '../evaluation/vocabulary';
