# A target for each app. From the repository's root: docker build -f docker/Dockerfile --target gateway .
FROM node:22-bookworm-slim AS manifests
WORKDIR /app
COPY package.json package-lock.json .npmrc ./

FROM manifests AS build
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM manifests AS runtime
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
ENV NODE_ENV=production HOST=0.0.0.0
# A number, so that Kubernetes can tell that it is not root.
USER 1000

# The web apps are files only. The gateway serves them; `--output` writes one to a folder.
FROM scratch AS web-shell
COPY --from=build /app/dist/web/shell /web/shell

FROM scratch AS web-jobs
COPY --from=build /app/dist/web/jobs /web/jobs

FROM scratch AS web-applicants
COPY --from=build /app/dist/web/applicants /web/applicants

FROM scratch AS web-calendar
COPY --from=build /app/dist/web/calendar /web/calendar

FROM scratch AS web-settings
COPY --from=build /app/dist/web/settings /web/settings

FROM scratch AS web-careers
COPY --from=build /app/dist/web/careers /web/careers
COPY --from=build /app/dist/careers-renderer /careers-renderer

FROM runtime AS auth
COPY --from=build /app/dist/api/auth dist/api/auth
CMD ["node", "dist/api/auth/main.js"]

FROM runtime AS jobs
COPY --from=build /app/dist/api/jobs dist/api/jobs
CMD ["node", "dist/api/jobs/main.js"]

FROM runtime AS applicants
COPY --from=build /app/dist/api/applicants dist/api/applicants
CMD ["node", "dist/api/applicants/main.js"]

FROM runtime AS interviews
COPY --from=build /app/dist/api/interviews dist/api/interviews
CMD ["node", "dist/api/interviews/main.js"]

FROM runtime AS notifications
COPY --from=build /app/dist/api/notifications dist/api/notifications
CMD ["node", "dist/api/notifications/main.js"]

FROM runtime AS gateway
COPY --from=web-shell / dist
COPY --from=web-jobs / dist
COPY --from=web-applicants / dist
COPY --from=web-calendar / dist
COPY --from=web-settings / dist
COPY --from=web-careers / dist
COPY --from=build /app/dist/api/gateway dist/api/gateway
EXPOSE 3001
CMD ["node", "dist/api/gateway/main.js"]
