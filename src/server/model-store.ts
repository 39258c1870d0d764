import { rm, stat } from 'node:fs/promises';
import type { Model } from '../model/model';
import { loadModel } from '../model/model-file';
import type { ModelStatus } from '../protocol/messages';
import { codeOf, messageOf, UserError } from '../runtime/errors';
import { removeAbandoned } from '../runtime/replace-file';
import { t } from '../runtime/wording';
import { deleteMaps } from './map-cache';

/** Keeps one model in memory and follows its file, which a trainer of any window may replace. */
export class ModelStore {
  private loaded?: { readonly version: string; readonly model: Promise<Model> };

  async get(path: string): Promise<Model> {
    const model = await this.find(path);
    if (!model)
      throw new UserError(t('This workspace has no model yet. Run "Word2Vec: Train on Workspace".'));
    return model;
  }

  async status(path: string): Promise<ModelStatus> {
    try {
      const model = await this.find(path);
      if (!model) return { kind: 'absent' };
      return { kind: 'ready', words: model.size, trainedAt: model.report?.trainedAt };
    } catch (error) {
      return { kind: 'unreadable', reason: messageOf(error) };
    }
  }

  async delete(path: string): Promise<void> {
    await rm(path, { force: true });
    await removeAbandoned(path);
    await deleteMaps(path);
    this.loaded = undefined;
  }

  private async find(path: string): Promise<Model | undefined> {
    try {
      const { ino, size, mtimeMs } = await stat(path);
      const version = `${path} ${ino} ${size} ${mtimeMs}`;
      if (this.loaded?.version !== version) this.loaded = { version, model: loadModel(path) };
      return await this.loaded.model;
    } catch (error) {
      this.loaded = undefined;
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  }
}
