// An npm registry on loopback. It has no uplink, so it serves only what a test publishes to it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { Project, scratchFolder } from './project.js';
import { findTool } from './tools.js';

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Returns its URL, the token of a user who may publish, and how to stop it. */
export async function startRegistry() {
  const url = `http://127.0.0.1:${await freePort()}/`;
  const home = new Project(scratchFolder('registry-')).write({
    'config.yaml': {
      listen: url,
      storage: 'storage',
      max_body_size: '100mb',
      auth: { htpasswd: { file: 'htpasswd' } },
      packages: { '**': { access: '$all', publish: '$authenticated' } },
      web: { enable: false },
      log: { type: 'stdout', level: 'error' },
    },
  });
  const server = fork(findTool('verdaccio'), ['--config', path.join(home.dir, 'config.yaml')], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  // It sends its parent a message when it listens.
  await new Promise((resolve, reject) => {
    server.once('message', resolve).once('exit', (code) => reject(new Error(`verdaccio exited with ${code}`)));
  });
  const response = await fetch(`${url}-/user/org.couchdb.user:owner`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'owner', password: 'only-for-this-test' }),
  });
  const { token } = await response.json();
  return { url, token, stop: () => server.kill() };
}
