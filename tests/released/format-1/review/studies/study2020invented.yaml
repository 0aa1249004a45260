# yaml-language-server: $schema=../schemas/study.json
schema_version: 1
key: study2020invented
citation:
  title: Invented record number 0 on layers
  year: 2020
  type: article
found:
  - search: example
    fingerprint: 5a5359f49a38042f
ratings:
  own:
    H1:
      verdict: agreement
effects:
  - value: 4.0
    ci: [1.0, 7.0]
    hypothesis: H1
    estimand: tuned_vs_base
    label: tuned_vs_base
    given_as: percent_gain
    over: participants
    source: Table 1
