// An npm registry on loopback. It has no uplink, so it serves only what a test publishes to it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { succeeds } from './hooks.js';
import { PACKAGE_ROOT, Project, scratchFolder } from './project.js';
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

/** The environment of a user with empty caches, whose package managers know only this registry. `bins` lead the PATH. */
export function userOf({ url, token }, ...bins) {
  const home = new Project(scratchFolder('home-'));
  home.write({ '.npmrc': `registry=${url}\n${url.replace('http:', '')}:_authToken=${token}\n` });
  // `npm run` lends the tests this checkout's programs and the caller's settings, which a new user does not have.
  const lasting = process.env.PATH.split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
  const lent = Object.keys(process.env).filter((name) => /^(npm_|XDG_|NODE_EXTRA_CA_CERTS)/i.test(name));
  return {
    ...Object.fromEntries(lent.map((name) => [name, undefined])),
    PATH: [...bins, ...lasting].join(path.delimiter),
    HOME: home.dir,
    npm_config_registry: url,
    npm_config_cache: home.path('cache'),
    npm_config_noproxy: '127.0.0.1',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    YARN_NPM_REGISTRY_SERVER: url,
    YARN_UNSAFE_HTTP_WHITELIST: '127.0.0.1',
    YARN_ENABLE_TELEMETRY: 'false',
    // By default these two wait until a release is a day old.
    YARN_NPM_MINIMAL_AGE_GATE: '0',
    pnpm_config_minimum_release_age: '0',
  };
}

/** Publishes a copy of a package's folder, without its scripts, its choice of registry and its other platforms' parts. */
export function publishFolder(registry, folder, files = ['.']) {
  const copy = new Project(scratchFolder('dependency-'));
  for (const file of files) fs.cpSync(path.join(folder, file), copy.path(file), { recursive: true, dereference: true });
  const { optionalDependencies = {}, ...manifest } = JSON.parse(copy.read('package.json'));
  const installed = Object.entries(optionalDependencies).filter(([name]) =>
    fs.existsSync(path.join(PACKAGE_ROOT, 'node_modules', name)),
  );
  const changes = { optionalDependencies: Object.fromEntries(installed), scripts: undefined, publishConfig: undefined };
  copy.write({ 'package.json': { ...manifest, ...changes } });
  succeeds(copy.run('npm', ['publish', '--tag', 'latest'], { env: userOf(registry) }));
}

/** The installed copies of what the package needs at run time. */
export function publishDependencies(registry) {
  const { packages } = JSON.parse(new Project(PACKAGE_ROOT).read('package-lock.json'));
  const folders = Object.keys(packages).filter((folder) => folder !== '' && !packages[folder].dev);
  for (const folder of folders.map((each) => path.join(PACKAGE_ROOT, each)).filter(fs.existsSync))
    publishFolder(registry, folder);
}
