import { type Stats, statSync } from 'node:fs';
import type { SourceFile } from '../files/walk';
import type { Model } from '../model/model';

/** Whether the model was trained on this file or imported from it, under whatever name. */
export function isSourceOf(model: Model, file: Stats): boolean {
  const sources = model.kind === 'trained' ? model.files : [model.importedFrom ?? []].flat();
  return sources.some((source) => !source.isSkipped && (isAsRead(source, file) || isAt(source.path, file)));
}

/** A file keeps its size and time when it is moved. */
function isAsRead({ size, modifiedMs }: SourceFile, file: Stats): boolean {
  return size === file.size && modifiedMs === file.mtimeMs;
}

function isAt(path: string, file: Stats): boolean {
  try {
    const found = statSync(path);
    // Some network drives give all their files one inode number.
    return (['dev', 'ino', 'size', 'mtimeMs'] as const).every((field) => found[field] === file[field]);
  } catch {
    return false;
  }
}
