import { execFile } from 'node:child_process';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readConfig } from '../../src/platform/config';
import { MailServer } from '../smtp';
import { createNginx } from './nginx';
import { createPostgres } from './postgres';
import { findPrograms } from './programs';
import { createSeaweed } from './seaweedfs';
import { freePort, Service } from './service';
import { Visitor } from './visitor';

const BASE_DOMAIN = 'wellness.test';
const BRUSHWORK = [process.execPath, join(process.env.BUILD_DIR, 'server.js')];

async function createNode(name: string, cwd: string, shared: Record<string, string>) {
  const [port, metricsPort] = [await freePort(), await freePort()];
  const sender = `${name}@${BASE_DOMAIN}`;
  const env = { ...shared, PORT: `${port}`, METRICS_PORT: `${metricsPort}`, MAIL_FROM: sender };
  const readiness = () => new Visitor('probe', port).get('/readyz');
  const service = new Service(
    [...BRUSHWORK, 'serve'],
    { cwd, env },
    async () => (await readiness()).status === 200,
  );
  const metrics = async () =>
    String((await new Visitor('probe', metricsPort).get('/metrics')).bytes);
  return Object.assign(service, { port, sender, readiness, metrics });
}

/** Two production nodes behind nginx, with their own PostgreSQL, S3 store and mail server. */
export async function createCluster() {
  const programs = findPrograms();
  const folder = await mkdtemp(join(tmpdir(), 'brushwork-cluster-'));
  // PostgreSQL may run as another user, who has to pass through.
  await chmod(folder, 0o711);

  const postgres = await createPostgres(programs, join(folder, 'postgres'));
  const seaweed = await createSeaweed(programs.weed, join(folder, 'seaweedfs'));
  const smtp = new MailServer();
  await smtp.start();
  const port = await freePort();
  const settings = {
    ...seaweed.settings,
    BASE_DOMAIN,
    LISTEN_ADDRESS: '127.0.0.1',
    PUBLIC_SCHEME: 'http',
    PUBLIC_PORT: `${port}`,
    TRUSTED_PROXIES: '127.0.0.1',
    DATABASE_URL: postgres.url,
    DATA_DIR: join(folder, 'data'),
    SMTP_URL: smtp.url,
    MAIL_FROM: `program@${BASE_DOMAIN}`,
  };
  const nodes = [await createNode('a', folder, settings), await createNode('b', folder, settings)];
  const nodePorts = nodes.map((node) => node.port);
  const nginx = await createNginx(programs.nginx, join(folder, 'nginx'), port, nodePorts);

  return {
    port,
    nodes,
    postgres,
    smtp,
    store: seaweed.gateway,
    config: readConfig(
      { ...settings, PORT: '0', LOG_LEVEL: 'error' },
      process.env.BUILD_DIR,
      'serve',
    ),

    /** Runs a command beside the nodes, and returns what it printed. */
    async run(args: string[], changes = {}) {
      const [program, ...script] = BRUSHWORK;
      const options = { cwd: folder, env: { ...settings, ...changes } };
      return (await promisify(execFile)(program, [...script, ...args], options)).stdout;
    },

    /** An empty database and bucket, and a node for them that is not yet started. */
    async addSite(name: string) {
      await Promise.all([postgres.query(`create database ${name}`), seaweed.openBucket(name)]);
      const changes = { DATABASE_URL: new URL(name, postgres.url).href, S3_BUCKET: name };
      return { changes, node: await createNode(name, folder, { ...settings, ...changes }) };
    },

    async start() {
      await Promise.all([postgres.start(), seaweed.storage.start()]);
      await seaweed.gateway.start();
      await Promise.all(nodes.map((node) => node.start()));
      await nginx.start();
    },

    async remove() {
      const services = [nginx, ...nodes, seaweed.gateway, seaweed.storage];
      await Promise.all([...services.map((service) => service.stop()), postgres.crash()]);
      await smtp.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
export type Cluster = Awaited<ReturnType<typeof createCluster>>;
