# From the repository's root: docker build -f deploy/Dockerfile -t tickhall .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/content content
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data && chmod +x dist/src/cli/main.js && ln -s /app/dist/src/cli/main.js /usr/local/bin/tickhall
ENV NODE_ENV=production GAME_SERVER_HOST=0.0.0.0 GAME_DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=10s --start-period=20s CMD ["node", "-e", "fetch('http://127.0.0.1:2567/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["tickhall"]
CMD ["serve"]
