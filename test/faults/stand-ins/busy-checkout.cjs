// Stands for a checkout that runs during training: it removes each entry at the moment that its name gives.
const fs = require('node:fs');
const { join } = require('node:path');

const { readdirSync, statSync } = fs;

fs.readdirSync = (folder, options) => {
  const entries = readdirSync(folder, options);
  for (const { name } of entries)
    if (name?.startsWith('gone-once-listed')) fs.rmSync(join(folder, name), { recursive: true });
  return entries;
};

fs.statSync = (path, options) => {
  const stats = statSync(path, options);
  if (path.endsWith('gone-before-read.md')) fs.rmSync(path);
  return stats;
};
