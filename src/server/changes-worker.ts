import { findChanges } from '../corpus/changes';
import { serveOnce } from '../runtime/workers';

serveOnce(findChanges);
