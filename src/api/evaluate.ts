export { analogyMethods } from '../evaluation/analogy-methods';
export {
  type AnalogyScore,
  defaultEvaluation,
  type Evaluation,
  type EvaluationOptions,
  evaluate,
} from '../evaluation/evaluate';
