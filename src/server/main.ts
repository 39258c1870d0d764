import { createConnection } from 'vscode-languageserver/node';
import { typedChannel } from './channel';
import { serveMaps } from './maps';
import { ModelStore } from './model-store';
import { exitWithParent } from './parent';
import { serveQueries } from './queries';
import { serveRuns } from './runs';
import { serveStaleness } from './staleness';
import { warmUp } from './warm-up';

exitWithParent();

const connection = createConnection();
const channel = typedChannel(connection);
const store = new ModelStore();

channel.handle('word2vec/status', async ({ modelPath }) => {
  const status = await store.status(modelPath);
  if (status.kind === 'ready') store.get(modelPath).then(warmUp).catch(console.warn);
  return status;
});
serveRuns(channel, store);
serveStaleness(channel, store);
serveQueries(channel, store);
serveMaps(channel, store);

connection.listen();
