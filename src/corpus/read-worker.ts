import { serveTasks } from '../runtime/tasks';
import { findingHolders, findingNames } from './drop-secrets';
import { indexingPassages } from './index-passages';
import { renumbering } from './merge-tables';
import { indexingParts } from './part-index';
import { reading } from './read-share';
import { countingCopies, droppingLines, hashingLines } from './repeats';
import { counting, keepingVocabulary } from './vocabulary';

serveTasks([
  reading,
  renumbering,
  findingHolders,
  findingNames,
  counting,
  indexingPassages,
  hashingLines,
  countingCopies,
  droppingLines,
  keepingVocabulary,
  indexingParts,
]);
