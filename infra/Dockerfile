# From the repository's root: docker build -f infra/Dockerfile -t whichone .

# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build \
  && npm prune --omit=dev --ignore-scripts \
  && npm rebuild better-sqlite3 \
  && rm -r node_modules/typescript \
  && find node_modules/better-sqlite3/build node_modules/better-sqlite3/deps -type f ! -name better_sqlite3.node -delete \
  && find node_modules -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.[cm]ts' \) -delete

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/apps/cli/src/main.js \
  && ln -s /app/dist/apps/cli/src/main.js /usr/local/bin/whichone \
  && install -d -o 1000 -g 1000 -m 700 /data
# The image's "node" user, by number so that Kubernetes can see that it is not root.
USER 1000:1000
ENV NODE_ENV=production WHICHONE_HOST=0.0.0.0 WHICHONE_PORT=8080 WHICHONE_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.WHICHONE_PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
# By default V8 lets the heap grow to four times what is alive. The other flags suit objects that die with their request.
ENTRYPOINT ["node", "--heap-growing-percent=100", "--no-parallel-scavenge", "--no-allocation-site-pretenuring", "/usr/local/bin/whichone"]
CMD ["serve"]
