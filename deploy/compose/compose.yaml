# One machine: nginx ends TLS, one node serves, and PostgreSQL and the files are in volumes.
name: brushwork

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ${TLS_DIR:?Name the folder that holds fullchain.pem and privkey.pem}:/etc/nginx/tls:ro
    depends_on:
      # nginx looks the node's address up once, so it restarts when the node is replaced.
      brushwork: { condition: service_healthy, restart: true }

  brushwork:
    build: { context: ../.., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    environment:
      BASE_DOMAIN: ${BASE_DOMAIN:?Name the domain on whose subdomains promotions live}
      DATABASE_URL: postgres://brushwork:${DATABASE_PASSWORD:?Choose a password of letters and digits}@database/brushwork
      # The node publishes no port, so only this project's private network reaches it.
      TRUSTED_PROXIES: uniquelocal
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
    volumes: ["files:/data"]
    depends_on:
      database: { condition: service_healthy }

  database:
    image: postgres:17-alpine
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: brushwork
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Choose a password of letters and digits}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=brushwork]
      interval: 5s
      retries: 24

volumes:
  database:
  files:
