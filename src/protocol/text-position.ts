export { type TextPosition, withinReach } from '../queries/context/text-position';
