# yaml-language-server: $schema=../schemas/study.json
schema_version: 1
key: study2021invented
citation:
  title: Invented record number 1 on sizes
  year: 2021
  type: article
found:
  - search: example
    fingerprint: e67bfbcd5dab6f53
ratings:
  own:
    H1:
      verdict: agreement
effects:
  - value: 9.0
    ci: [6.0, 12.0]
    hypothesis: H1
    estimand: tuned_vs_base
    label: tuned_vs_base
    given_as: percent_gain
    over: participants
    source: Table 1
