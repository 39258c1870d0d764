import { ask, queryNames } from '../api/ask';
import type { Channel } from './channel';
import { ageOf } from './model-age';
import type { ModelStore } from './model-store';
import { warmUp } from './warm-up';

/** Answers each of the api's queries from the model that is on disk when it is asked. */
export function serveQueries(channel: Channel, store: ModelStore): void {
  for (const name of queryNames) {
    channel.handle(`word2vec/${name}`, async (request, signal) => {
      const model = await store.get(request.modelPath);
      await warmUp(model);
      const isOlder = async (isUrgent?: boolean): Promise<boolean> =>
        ageOf(model)?.isOlder(request.roots, isUrgent) ?? false;
      return (await ask(model, name, request, { signal, isOlder })) ?? null;
    });
  }
}
