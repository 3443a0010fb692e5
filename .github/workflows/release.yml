name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

env:
  RUSTUP_TOOLCHAIN: 1.100.1
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

jobs:
  # It stays a draft until every binary is there.
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md for upgrade steps."

  binaries:
    needs: draft
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-musl, os: ubuntu-latest, tool: cross }
          - { target: aarch64-unknown-linux-musl, os: ubuntu-latest, tool: cross }
          - { target: universal-apple-darwin, os: macos-latest, tool: cargo }
          - { target: x86_64-pc-windows-msvc, os: windows-latest, tool: cargo }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: suanpai
          target: ${{ matrix.target }}
          build-tool: ${{ matrix.tool }}
          locked: true
          checksum: sha256
          include: LICENSE-APACHE,LICENSE-MIT,README.md,CHANGELOG.md,docs,deploy,.env.example

  image:
    needs: binaries
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v4
      - name: Unpack the Linux binaries, and run one
        run: |
          gh release download "$GITHUB_REF_NAME" --pattern '*-linux-musl.tar.gz'
          mkdir -p image/{amd64,arm64,data}
          tar -xzf suanpai-x86_64-unknown-linux-musl.tar.gz -C image/amd64
          tar -xzf suanpai-aarch64-unknown-linux-musl.tar.gz -C image/arm64
          image/amd64/suanpai solve 3 3 8 8
      - uses: docker/setup-buildx-action@v3
      - name: Build and push the image
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          image=ghcr.io/${GH_REPO,,}
          docker buildx build --push --platform linux/amd64,linux/arm64 --file deploy/release.Dockerfile \
            --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" image
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
