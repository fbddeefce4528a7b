import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Service } from './service';

/** The `upstream` and `location` blocks are those that docs/scaling.md recommends. */
const configuration = (port: number, nodePorts: number[]) => `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path tmp;`).join(' ')}
  map $http_upgrade $connection_upgrade { default upgrade; '' ''; }
  upstream brushwork {
    ${nodePorts.map((node) => `server 127.0.0.1:${node};`).join(' ')}
    keepalive 32;
  }
  server {
    listen 127.0.0.1:${port};
    location / {
      proxy_pass http://brushwork;
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection $connection_upgrade;
      client_max_body_size 210m;
    }
  }
}`;

export async function createNginx(nginx: string, cwd: string, port: number, nodePorts: number[]) {
  await mkdir(cwd);
  await writeFile(join(cwd, 'nginx.conf'), configuration(port, nodePorts));
  return new Service([nginx, '-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'], { cwd }, () =>
    fetch(`http://127.0.0.1:${port}/healthz`),
  );
}
