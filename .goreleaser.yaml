# goreleaser release --snapshot --clean
version: 2
project_name: tumble

before:
  hooks:
    - rm -rf .release-site
    - go run ./cmd/site .release-site
    - mkdir -p completions
    - sh -c 'go run ./cmd/tumble completion bash >completions/tumble.bash'
    - sh -c 'go run ./cmd/tumble completion zsh >completions/_tumble'
    - sh -c 'go run ./cmd/tumble completion fish >completions/tumble.fish'
    - sh -c 'go run ./cmd/tumble completion powershell >completions/tumble.ps1'

builds:
  - main: ./cmd/tumble
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=auto]
    ldflags: [-s -w] # Go stamps the version itself, from the tag or the commit.
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: "{{ .ProjectName }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, CHANGELOG.md, completions/*, docs/*.md, docs/*.png, examples/*]
  - id: site
    meta: true
    name_template: "{{ .ProjectName }}_site"
    formats: [zip]
    files: [LICENSE, {src: .release-site, dst: site}]

checksum:
  name_template: checksums.txt

# The archives are only built: nothing is published.
changelog:
  disable: true
release:
  disable: true
