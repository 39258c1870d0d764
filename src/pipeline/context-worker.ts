import { serveTasks } from '../runtime/tasks';
import { averagingContexts, summingExamples } from './learn-contexts';

serveTasks([summingExamples, averagingContexts]);
