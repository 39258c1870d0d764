// Stands for the editor: it starts the command that follows, and relays its messages.
const { spawn } = require('node:child_process');

const [command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
process.on('message', (message) => server.send(message, () => {}));
process.on('disconnect', () => process.exit());
server.on('message', (message) => process.send(message));
