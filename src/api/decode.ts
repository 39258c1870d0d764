export { decodeStream } from '../files/decoding';
