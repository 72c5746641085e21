# Build from the repository's root: docker build -f deploy/Dockerfile -t podfate .
ARG GO_IMAGE=golang:1.26
FROM $GO_IMAGE AS build
ARG VERSION=devel
COPY . /src
WORKDIR /src
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X github.com/podfate/podfate/cmd/evaluate/internal/cli.release=$VERSION" -o /evaluate ./cmd/evaluate

FROM scratch
# For policies and error files behind HTTPS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /evaluate /evaluate
USER 65532:65532
ENTRYPOINT ["/evaluate"]
