// Appends a line to the file SOCKET_LOG for each bundle that runs, and for each socket or name lookup it makes.
const { createHook } = require('node:async_hooks');
const { appendFileSync } = require('node:fs');
const { basename } = require('node:path');

const record = (line) => appendFileSync(process.env.SOCKET_LOG, `${line}\n`);

// Node makes one of these resources for every use of the network, whichever module asks.
const NETWORK_RESOURCE = /^(TCP|UDP|TLS|HTTP|GETADDRINFO|GETNAMEINFO|QUERY|PIPECONNECT|PIPESERVER)/;
createHook({
  init(_id, type) {
    if (NETWORK_RESOURCE.test(type)) record(type);
  },
}).enable();

const load = require.extensions['.js'];
require.extensions['.js'] = (module, path) => {
  if (path.endsWith('.js')) record(basename(path));
  load(module, path);
};
