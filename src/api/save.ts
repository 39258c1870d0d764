export { saveModel } from '../model/format/model-file';
