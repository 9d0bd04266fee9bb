// Preloaded with --import. The process dies halfway through its first write to a file whose path matches KILL_AT.
import fs from 'node:fs';

const { writeFileSync } = fs;
fs.writeFileSync = (file, content, options) => {
  if (!new RegExp(process.env.KILL_AT).test(file)) return writeFileSync(file, content, options);
  writeFileSync(file, content.slice(0, content.length >> 1), options);
  process.kill(process.pid, 'SIGKILL');
};
