# A target for each service and each remote, and `tools` for the operator's commands. From the repository's root:
#   docker build -f docker/Dockerfile --target gateway -t muster-gateway .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

# Each image gets only the packages that its own bundles import.
FROM build AS packages
RUN node tools/deployment/gather-packages.js /packages/gateway dist/api/gateway dist/careers-renderer
RUN node tools/deployment/gather-packages.js /packages/auth dist/api/auth
RUN node tools/deployment/gather-packages.js /packages/jobs dist/api/jobs
RUN node tools/deployment/gather-packages.js /packages/applicants dist/api/applicants
RUN node tools/deployment/gather-packages.js /packages/interviews dist/api/interviews
RUN node tools/deployment/gather-packages.js /packages/notifications dist/api/notifications
RUN node tools/deployment/gather-packages.js /packages/releaser dist/muster/remote.js
RUN node tools/deployment/gather-packages.js /packages/tools dist/muster dist/api

FROM node:22-bookworm-slim AS runtime
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PROBE_PORT=9000
COPY --from=build /app/package.json package.json
# A number, so that Kubernetes can tell that it is not root.
USER 1000

FROM runtime AS service
# V8's own choice costs each busy process some 30 MB more.
ENV NODE_OPTIONS=--max-semi-space-size=8
EXPOSE 9000
HEALTHCHECK --interval=15s --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PROBE_PORT}/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]

# With the shell, the candidates' pages and the built-in version of each remote.
FROM service AS gateway
COPY --from=packages /packages/gateway/node_modules node_modules
COPY --from=build /app/dist/web dist/web
COPY --from=build /app/dist/careers-renderer dist/careers-renderer
COPY --from=build /app/dist/api/gateway dist/api/gateway
EXPOSE 3001
CMD ["node", "dist/api/gateway/main.js"]

FROM service AS auth
COPY --from=packages /packages/auth/node_modules node_modules
COPY --from=build /app/dist/api/auth dist/api/auth
CMD ["node", "dist/api/auth/main.js"]

FROM service AS jobs
COPY --from=packages /packages/jobs/node_modules node_modules
COPY --from=build /app/dist/api/jobs dist/api/jobs
CMD ["node", "dist/api/jobs/main.js"]

FROM service AS applicants
COPY --from=packages /packages/applicants/node_modules node_modules
COPY --from=build /app/dist/api/applicants dist/api/applicants
CMD ["node", "dist/api/applicants/main.js"]

FROM service AS interviews
COPY --from=packages /packages/interviews/node_modules node_modules
COPY --from=build /app/dist/api/interviews dist/api/interviews
CMD ["node", "dist/api/interviews/main.js"]

FROM service AS notifications
COPY --from=packages /packages/notifications/node_modules node_modules
COPY --from=build /app/dist/api/notifications dist/api/notifications
CMD ["node", "dist/api/notifications/main.js"]

# A remote's image releases its files, and ends. Other arguments are those of `muster remote`.
FROM runtime AS releaser
COPY --from=packages /packages/releaser/node_modules node_modules
COPY --from=build /app/dist/muster/remote.js remote.js
ENTRYPOINT ["node", "remote.js"]

FROM releaser AS web-jobs
COPY --from=build /app/dist/web/jobs files
CMD ["release", "jobs", "files"]

FROM releaser AS web-applicants
COPY --from=build /app/dist/web/applicants files
CMD ["release", "applicants", "files"]

FROM releaser AS web-calendar
COPY --from=build /app/dist/web/calendar files
CMD ["release", "calendar", "files"]

FROM releaser AS web-settings
COPY --from=build /app/dist/web/settings files
CMD ["release", "settings", "files"]

FROM runtime AS tools
COPY --from=packages /packages/tools/node_modules node_modules
COPY --from=build /app/dist/api dist/api
COPY --from=build /app/dist/muster dist/muster
COPY --from=build /app/tools/muster/bin tools/muster/bin
COPY --from=build /app/docker/muster muster
ENV PATH=/app:$PATH MUSTER_DATA=/tmp/muster
ENTRYPOINT ["muster"]
CMD ["--help"]
