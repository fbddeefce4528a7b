# From the top of the checkout: docker build -f deploy/Dockerfile -t brushwork .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build \
  && npm ci --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -r node_modules/@brushwork

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/scripts/brushwork.js /app/scripts/node-version.js scripts/
COPY --from=build /app/dist dist
RUN ln -s /app/scripts/brushwork.js /usr/local/bin/brushwork \
  && install -d -o node -g node /data

ENV NODE_ENV=production LISTEN_ADDRESS=0.0.0.0 PORT=3000 DATA_DIR=/data
# The image's `node` user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["brushwork"]
CMD ["serve"]
