# Duelbook with its PostgreSQL. The secrets are in .env beside this file: see docs/operating.md.
name: duelbook

services:
  duelbook:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://duelbook:${POSTGRES_PASSWORD:?write .env first, as docs/operating.md shows}@postgres/duelbook
      DUELBOOK_ADMIN_TOKEN: ${DUELBOOK_ADMIN_TOKEN:?write .env first, as docs/operating.md shows}
      DUELBOOK_TRUSTED_PROXIES: ${DUELBOOK_TRUSTED_PROXIES:-}
    ports:
      - ${DUELBOOK_PUBLISH:-127.0.0.1:8080}:8080
    # Requests under way get a minute to finish.
    stop_grace_period: 70s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    user: postgres
    environment:
      POSTGRES_USER: duelbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?write .env first, as docs/operating.md shows}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first start listens on its socket before it is ready.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, duelbook]
      interval: 5s
      retries: 24

volumes:
  data:
