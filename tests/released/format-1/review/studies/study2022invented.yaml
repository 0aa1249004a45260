# yaml-language-server: $schema=../schemas/study.json
schema_version: 1
key: study2022invented
citation:
  title: Invented record number 2 on tuning
  year: 2022
  type: article
found:
  - search: example
    fingerprint: 4c49b4fb77a452ac
