import { InvalidArgumentError } from 'commander';

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1)
    throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}
