FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
COPY scripts/build-tools/package.json scripts/build-tools/
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY tsconfig.json ./
COPY scripts/build.js scripts/compile.js scripts/
COPY src src
# The workspace holds tsx and esbuild, which a build does not need to run.
RUN node scripts/build.js \
  && npm pkg delete workspaces devDependencies \
  && rm -r scripts \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
# Redis is for a container that is given no REDIS_URL. Without fontconfig's settings, canvas prints errors.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends fontconfig-config redis-server \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY bin bin
COPY levels levels
# A .env that was written for the host overrides ENV, even with an empty value, so the command itself
# sets what the image depends on. `exec` gives the bot the container's signals.
RUN printf '%s\n' \
  '#!/bin/sh' \
  'export PORT="${PORT:-3000}" HEALTH_HOST=0.0.0.0 DATA_DIR=/data LOG_FORMAT="${LOG_FORMAT:-json}"' \
  'if [ -e /levels ]; then export LEVELS_PATH=/levels; else unset LEVELS_PATH; fi' \
  'exec node /app/bin/sokoban-bot.js "$@"' \
  > /usr/local/bin/sokoban-bot \
  && chmod 755 /usr/local/bin/sokoban-bot \
  && chmod -R a+rX bin levels package.json \
  && install -d -o node -g node /data

ENV NODE_ENV=production PORT=3000 LOG_FORMAT=json
USER node
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["sokoban-bot"]
CMD ["run"]
