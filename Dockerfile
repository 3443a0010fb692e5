FROM rust:1.100-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 suanpai && install -d -o suanpai /data
COPY --from=build /installed/bin/suanpai /usr/local/bin/suanpai
USER suanpai
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/suanpai.db
# The config file, where `setup` saves the token, is in the volume too.
ENV XDG_CONFIG_HOME=/data
ENTRYPOINT ["suanpai"]
