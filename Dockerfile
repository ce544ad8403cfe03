# The release archive, on Deno. See docs/operators/containers.md.
FROM denoland/deno:debian-2.9.6 AS build
WORKDIR /source
COPY . .
RUN archive=$(deno task --quiet package) && mkdir /opt/ilha \
  && tar -xzf "$archive" --strip-components=1 -C /opt/ilha

FROM denoland/deno:debian-2.9.6
COPY --from=build /opt/ilha /opt/ilha
RUN ln -s /opt/ilha/ilha /usr/local/bin/ilha && install -d -o deno -g deno /data
ENV XDG_DATA_HOME=/data
USER deno
WORKDIR /data
VOLUME /data
ENTRYPOINT ["ilha"]
CMD ["start", "--host", "0.0.0.0"]
