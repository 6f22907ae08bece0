FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release --bin duelbook && strip target/release/duelbook

FROM debian:bookworm-slim
# The certificates are for webhooks, and curl is for the health check.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home duelbook
COPY --from=build /source/target/release/duelbook /usr/local/bin/
USER 10001
ENV DUELBOOK_BIND=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --start-period=1m CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/health"]
ENTRYPOINT ["duelbook"]
CMD ["serve"]
