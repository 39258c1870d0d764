import { createConnection } from 'vscode-languageserver/node';
import { exportVectors } from '../model/interchange/export-vectors';
import { typedChannel } from './channel';
import { serveExplorer } from './explorer';
import { ModelStore } from './model-store';
import { exitWithParent } from './parent';
import { serveQueries } from './queries';
import { serveStaleness } from './staleness';
import { serveTraining } from './training';

exitWithParent();

const connection = createConnection();
const channel = typedChannel(connection);
const store = new ModelStore();

channel.handle('word2vec/status', ({ modelPath }) => store.status(modelPath));
channel.handle('word2vec/delete', async ({ modelPath }) => {
  await store.delete(modelPath);
  return null;
});
channel.handle('word2vec/export', async (request) =>
  exportVectors(await store.get(request.modelPath), request),
);
serveTraining(channel);
serveStaleness(channel, store);
serveQueries(channel, store);
serveExplorer(channel, store);

connection.listen();
