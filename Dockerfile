ARG GO_IMAGE=golang:1.26

FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY . .
# "go build" fetches only what the binary imports. "go mod download" would add the test tools.
# Inlining would make the templates 2.7 MB larger.
RUN CGO_ENABLED=0 go build -trimpath -gcflags='./web/templates/...=-l' -ldflags="-s -w" -o /archdemon ./cmd/server \
    && mkdir /config

FROM scratch
COPY --from=build /archdemon /archdemon
# A new volume takes this folder's owner, so the server can write its secret there.
COPY --from=build --chown=65532:65532 /config /config
USER 65532:65532
ENV ARCHDEMON_SECRET_FILE=/config/secret
VOLUME /config
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/archdemon", "healthcheck"]
ENTRYPOINT ["/archdemon"]
