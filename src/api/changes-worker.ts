import { findChanges } from '../files/changes';
import { serveOnce } from '../runtime/workers';

serveOnce(findChanges);
