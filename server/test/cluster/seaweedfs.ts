import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { S3mini } from 's3mini';
import { freePort, Service } from './service';

const BUCKET = 'brushwork';

const flags = (values: Record<string, unknown>) =>
  Object.entries(values).map(([name, value]) => `-${name}=${value}`);

/** The S3 gateway is a process of its own, so that it can be taken away and brought back quickly. */
export async function createSeaweed(weed: string, cwd: string) {
  const keys = { accessKeyId: 'cluster', secretAccessKey: randomUUID() };
  const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }];
  const identities = [{ name: 'brushwork', credentials, actions: ['Admin'] }];
  await mkdir(cwd);
  await writeFile(join(cwd, 's3.json'), JSON.stringify({ identities }));

  const ports: Record<string, number> = {};
  for (const part of ['master', 'volume', 'filer']) {
    ports[`${part}.port`] = await freePort();
    ports[`${part}.port.grpc`] = await freePort();
  }
  const filer = `127.0.0.1:${ports['filer.port']}`;
  const storageFlags = flags({
    ...ports,
    ip: '127.0.0.1',
    dir: cwd,
    filer: true,
    'filer.localSocket': join(cwd, 'filer.sock'),
    'master.telemetry': false,
    'master.electionTimeout': '500ms',
    'master.volumeSizeLimitMB': 128,
    'volume.max': 32,
    'volume.minFreeSpace': 0,
  });
  const storage = new Service([weed, 'server', ...storageFlags], { cwd }, () =>
    fetch(`http://${filer}/`, { method: 'HEAD' }),
  );

  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}`;
  async function openBucket(name: string) {
    const bucket = new S3mini({ endpoint: `${endpoint}/${name}`, region: 'us-east-1', ...keys });
    if (!(await bucket.bucketExists())) await bucket.createBucket();
    return bucket;
  }

  const gatewayFlags = flags({
    'ip.bind': '127.0.0.1',
    port,
    'port.grpc': await freePort(),
    'port.iceberg': 0,
    filer: `${filer}.${ports['filer.port.grpc']}`,
    config: 's3.json',
    localSocket: join(cwd, 's3.sock'),
  });
  const gateway = new Service([weed, 's3', ...gatewayFlags], { cwd }, async () => {
    const bucket = await openBucket(BUCKET);
    // A new SeaweedFS takes one write, and then none for about 15 s.
    for (const key of ['probe', 'second-probe']) await bucket.putObject(key, 'It takes writes.');
  });

  const settings = {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: BUCKET,
    S3_ACCESS_KEY_ID: keys.accessKeyId,
    S3_SECRET_ACCESS_KEY: keys.secretAccessKey,
  };
  return { storage, gateway, settings, openBucket };
}
